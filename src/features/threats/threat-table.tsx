import { ShieldCheckmarkRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { useGraphql } from '@/api/use-graphql';
import { choicesOf, type Filter, FREE_TEXT, valuesOf } from '@/domain/filter';
import { threatPath } from '@/domain/threat';
import { Stack } from '@/ui/detail-frame';
import { EmptyState } from '@/ui/states';
import type { ListView } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';
import { PHONE } from '@/ui/theme';
import { useMediaQuery } from '@/ui/use-media-query';
import { FeedGaps, useCoverage } from './feed-ages';
import { ASSET_COLUMNS, LIST_COLUMNS, PHONE_COLUMNS } from './threat-columns';
import { THREAT_RISKS } from './threat-search';
import { ThreatsQuery, type Variables } from './threats';

const POLL_MS = 30_000;

interface TableProps {
  variables: Variables;
  view: ListView;
  onClearFilters?: () => void;
}

function Table({ variables, view, onClearFilters }: TableProps): ReactNode {
  const paging = { page: view.page, rows: view.pageSize };
  const query = useGraphql(ThreatsQuery, { ...variables, ...paging }, { keepPrevious: true, poll: POLL_MS });
  const isWhole = useCoverage().data?.threatCoverage.gaps.length === 0;
  const isOfAsset = variables.assetId != null;
  const onPhone = useMediaQuery(PHONE);
  const wideColumns = isOfAsset ? ASSET_COLUMNS : LIST_COLUMNS;
  return (
    <DataTable
      label={isOfAsset ? 'Threats to this asset' : 'Threats'}
      columns={onPhone ? PHONE_COLUMNS : wideColumns}
      items={query.data?.threats.threats}
      count={query.data?.threats.pageInfo.count}
      query={query}
      view={view}
      keyOf={({ id }) => id}
      linkOf={({ id }) => threatPath(id)}
      chooseColumns={!isOfAsset && !onPhone}
      onClearFilters={onClearFilters}
      empty={
        <EmptyState title={isWhole ? 'No known threat' : 'No match so far'} icon={<ShieldCheckmarkRegular />}>
          {isWhole ? 'No advisory' : 'No advisory that the server has'} matches a version that scans have
          seen. Software that was not scanned, or that hides its version, cannot be matched.
        </EmptyState>
      }
    />
  );
}

function variablesOf(filters: readonly Filter[]): Variables {
  const flag = (name: string): true | undefined => valuesOf(filters, name).length > 0 || undefined;
  const [percent] = valuesOf(filters, 'epss');
  const [on] = choicesOf(filters, 'on', ['apps', 'hosts']);
  return {
    searches: valuesOf(filters, FREE_TEXT),
    exploited: flag('exploited'),
    ransomware: flag('ransomware'),
    certain: flag('certain'),
    minEpss: percent ? Math.min(Number(percent) / 100, 1) : undefined,
    riskRatings: choicesOf(filters, 'risk', THREAT_RISKS),
    assetKinds: on && (on === 'apps' ? ['android', 'ios'] : ['domain', 'ipv4', 'ipv6']),
    ownerIds: valuesOf(filters, 'ownerId').map(Number),
  };
}

export function ThreatTable({
  filters,
  ...rest
}: Omit<TableProps, 'variables'> & { filters: readonly Filter[] }): ReactNode {
  return <Table variables={variablesOf(filters)} {...rest} />;
}

export function AssetThreats({ assetId }: { assetId: number }): ReactNode {
  return (
    <Stack>
      <FeedGaps />
      <Table variables={{ assetId }} view={useListView()} />
    </Stack>
  );
}
