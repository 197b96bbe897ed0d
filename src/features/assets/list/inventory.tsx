import { AddRegular, ArrowUploadRegular, GlobeRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { useHost } from '@/api/host-context';
import { assetFilterOf } from '@/domain/asset-filter';
import type { Action } from '@/ui/action';
import { Stack } from '@/ui/detail-frame';
import { PageHeader } from '@/ui/page-header';
import { EmptyState, NoMatchState } from '@/ui/states';
import { useExport } from '../csv/use-export';
import { CreateDialog } from '../edit/create-dialog';
import { AssetGraph } from '../graph/asset-graph';
import type { ListProps, Settings } from '../list-props';
import { AssetMap } from '../map/asset-map';
import { useMyOwners } from '../owners/owners';
import { IMPORT_PATH } from '../paths';
import { AssetTable } from './asset-table';
import { DISPLAYS, InventoryToolbar } from './inventory-toolbar';
import { TypeCounts } from './type-counts';

const names = new Intl.ListFormat('en');

/** The assets that match the filters, as a list, a graph or a map. */
export function Inventory({ settings, ...list }: ListProps & { settings: Settings }): ReactNode {
  const { filters, view, onClearFilters } = list;
  const host = useHost();
  const myOwners = useMyOwners();
  const [adding, setAdding] = useState(false);
  const filter = assetFilterOf(filters, new Date());
  const exporting = useExport(filter);
  const display = DISPLAYS.find((id) => id === settings.get('view')) ?? 'list';

  const permission = 'ATTACK_SURFACE_AUDIT';
  const add: Action = {
    label: 'Add assets',
    icon: <AddRegular />,
    shortcut: 'c',
    permission,
    primary: true,
    run: () => setAdding(true),
  };
  const importing: Action = {
    label: 'Import',
    icon: <ArrowUploadRegular />,
    permission,
    run: () => host.openLink(IMPORT_PATH),
  };

  if (myOwners?.length === 0) {
    return (
      <>
        <PageHeader title="Assets" />
        <EmptyState title="No owner is granted to you" icon={<GlobeRegular />}>
          You see only the assets of owners that an admin grants to you, under Settings → Access.
        </EmptyState>
      </>
    );
  }
  const empty = onClearFilters ? (
    <NoMatchState onClear={onClearFilters} />
  ) : (
    <EmptyState title="No assets yet" icon={<GlobeRegular />} action={add}>
      Paste your domains, addresses and apps, or import a spreadsheet. Whatever you scan is added too.
    </EmptyState>
  );
  return (
    <>
      <PageHeader
        title="Assets"
        description={
          myOwners
            ? `You see the assets of ${names.format(myOwners.map(({ name }) => name))}.`
            : 'Your domains, addresses and apps, with who owns each and what scans saw.'
        }
        actions={[importing, exporting, add]}
      />
      <Stack gap={12}>
        <TypeCounts {...list} />
        <InventoryToolbar
          {...list}
          display={display}
          onDisplay={(id) => settings.set({ view: id === 'list' ? undefined : id })}
        />
        {display === 'list' && <AssetTable filter={filter} view={view} empty={empty} />}
        {display === 'map' && <AssetMap filter={filter} />}
        {display === 'graph' && <AssetGraph filter={filter} settings={settings} empty={empty} />}
      </Stack>
      {adding && <CreateDialog onClose={() => setAdding(false)} />}
    </>
  );
}
