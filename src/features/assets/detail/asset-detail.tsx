import { GlobeRegular, RadarRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { isNotFound } from '@/api/api-error';
import { useHost } from '@/api/host-context';
import { useGraphql } from '@/api/use-graphql';
import { ASSETS_PATH } from '@/domain/asset';
import { isAppScan } from '@/domain/scan';
import type { Action } from '@/ui/action';
import { RiskChip } from '@/ui/chips/risk-chip';
import { ColourDot } from '@/ui/chips/tag-chip';
import { ExploitedChip } from '@/ui/chips/threat-chips';
import { DetailFrame, Muted, Properties, Section, Stack } from '@/ui/detail-frame';
import { PageHeader } from '@/ui/page-header';
import { EmptyState, Loaded } from '@/ui/states';
import { TabBar } from '@/ui/tab-bar';
import { AssetIcon, otherName, useIcons } from '../asset-name';
import { subjectOf } from '../edit/edit-dialog';
import { useAssetActions } from '../edit/use-asset-actions';
import { AssetGraph } from '../graph/asset-graph';
import type { Settings } from '../list-props';
import { LiveChip } from '../live-chip';
import { ASSETS_CRUMB } from '../paths';
import { AssetAside } from './asset-aside';
import { type Asset, AssetQuery } from './detail-queries';
import { History } from './history';
import { RecordSections } from './record-sections';
import { scanPathOf } from './scan-path';
import { StoreListing } from './store-listings';

interface ViewProps {
  settings: Settings;
  /** The asset's tickets, scans, builds and threats, for a user who may see them. */
  work?: {
    tickets: ReactNode;
    scans: ReactNode;
    builds: ReactNode;
    threats: { count: number; isExploited: boolean; content: ReactNode };
  };
}

function Overview({ asset, scan }: { asset: Asset; scan?: Action }): ReactNode {
  const scans = asset.historyInstances.pageInfo.count;
  const { attributes } = asset;
  const isRange = scan && asset.kind === 'node';
  const empty = (
    <EmptyState
      title={scan && !isRange && scans === 0 ? 'Not scanned yet' : 'No records'}
      icon={<RadarRegular />}
    >
      {isRange && 'Each address that answers a scan of this range becomes an asset of its own.'}
      {!isRange &&
        (scan
          ? 'What a scan sees of this asset appears here.'
          : 'This type of asset is kept for reference, and is not scanned.')}
    </EmptyState>
  );
  return (
    <Stack>
      {asset.storeListings.map((listing) => (
        <StoreListing key={listing.id} asset={asset} listing={listing} />
      ))}
      {attributes.length > 0 && (
        <Section title="Attributes">
          <Properties
            values={Object.fromEntries(
              attributes.map(({ name, value }) => [name, value || <Muted>Empty</Muted>]),
            )}
          />
        </Section>
      )}
      {(scan || scans > 0 || attributes.length === 0) && (
        <RecordSections records={asset} isFirst={scans < 2} empty={empty} />
      )}
    </Stack>
  );
}

function AssetView({ asset, settings, work }: ViewProps & { asset: Asset }): ReactNode {
  const host = useHost();
  const icon = useIcons([asset]).get(asset.id);
  const { actionsFor, dialog } = useAssetActions({ onDeleted: () => host.openLink(ASSETS_PATH) });
  const scanPath = scanPathOf(asset);
  const scan: Action | undefined = scanPath
    ? {
        label: 'Scan',
        icon: <RadarRegular />,
        shortcut: 's',
        permission: 'WRITE',
        primary: true,
        run: () => host.openLink(scanPath),
      }
    : undefined;
  const overview = { id: 'overview', label: 'Overview', content: <Overview asset={asset} scan={scan} /> };
  const open = asset.openTicketCount;
  const tabs = [
    overview,
    { id: 'history', label: 'History', content: <History assetId={asset.id} /> },
    ...(work
      ? [
          {
            id: 'tickets',
            label: open > 0 ? `Tickets (${open.toLocaleString('en')} open)` : 'Tickets',
            content: work.tickets,
          },
          {
            id: 'threats',
            label:
              work.threats.count > 0 ? `Threats (${work.threats.count.toLocaleString('en')})` : 'Threats',
            content: work.threats.content,
          },
          { id: 'scans', label: 'Scans', content: work.scans },
          ...(isAppScan(asset.kind) ? [{ id: 'builds', label: 'Builds', content: work.builds }] : []),
        ]
      : []),
    {
      id: 'graph',
      label: 'Graph',
      content: (
        <AssetGraph
          filter={{ assetIds: [asset.id] }}
          settings={settings}
          empty={<EmptyState title="This asset is rejected, and so is hidden" />}
        />
      ),
    },
  ];
  const shown = tabs.find(({ id }) => id === settings.get('tab')) ?? overview;
  return (
    <>
      <PageHeader
        title={asset.displayName}
        trail={[ASSETS_CRUMB]}
        description={otherName(asset)}
        chips={
          <>
            <AssetIcon asset={asset} icon={icon} />
            {asset.customColor && <ColourDot colour={asset.customColor} />}
            {asset.live !== null && <LiveChip live={asset.live} />}
            {asset.riskRating && <RiskChip risk={asset.riskRating} />}
            {work?.threats.isExploited && <ExploitedChip />}
          </>
        }
        actions={[...actionsFor(subjectOf(asset)), ...(scan ? [scan] : [])]}
      />
      <Stack>
        <TabBar
          label="Asset"
          tabs={tabs}
          selected={shown.id}
          onSelect={(id) => settings.set({ tab: id === overview.id ? undefined : id })}
        />
        <div role="tabpanel" aria-label={shown.label}>
          {shown === overview ? (
            <DetailFrame aside={<AssetAside asset={asset} />}>{shown.content}</DetailFrame>
          ) : (
            shown.content
          )}
        </div>
      </Stack>
      {dialog}
    </>
  );
}

export function AssetDetail({ assetId, ...rest }: ViewProps & { assetId: number }): ReactNode {
  const query = useGraphql(AssetQuery, { assetId });
  if (isNotFound(query.error)) {
    return (
      <>
        <PageHeader title="Asset not found" trail={[ASSETS_CRUMB]} />
        <EmptyState title="There is no such asset" icon={<GlobeRegular />}>
          It may have been deleted, or belong to an owner or an organisation that you do not see.
        </EmptyState>
      </>
    );
  }
  return <Loaded query={query}>{({ ngAsset }) => <AssetView asset={ngAsset} {...rest} />}</Loaded>;
}
