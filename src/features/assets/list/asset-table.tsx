import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { usePermission } from '@/api/me';
import { useGraphql } from '@/api/use-graphql';
import { assetPath } from '@/domain/asset';
import type { AssetFilter } from '@/domain/asset-filter';
import { type Action, useOffer } from '@/ui/action';
import { ActionButton } from '@/ui/action-button';
import { actionsColumn } from '@/ui/table/actions-column';
import type { Column, ListView } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { SelectionBar, useSelection } from '@/ui/table/selection';
import { AssetName, useIcons } from '../asset-name';
import { type AssetRow, AssetRowFields } from '../asset-queries';
import { useExport } from '../csv/use-export';
import { subjectOf } from '../edit/edit-dialog';
import { useAssetActions } from '../edit/use-asset-actions';
import { ASSET_COLUMNS } from './asset-columns';

const AssetsQuery = graphql(
  `
    query Assets($filter: AssetFilter, $page: Int, $numberElements: Int, $orderBy: AssetOrder, $sort: Sort) {
      ngAssets(
        filter: $filter
        page: $page
        numberElements: $numberElements
        orderBy: $orderBy
        sort: $sort
      ) {
        pageInfo {
          count
        }
        assets {
          ...AssetRowFields
        }
      }
    }
  `,
  [AssetRowFields],
);

const ORDERS = [
  'key',
  'type',
  'riskRating',
  'owner',
  'location',
  'lastSeenTime',
  'createdTime',
  'modifiedTime',
] as const;

function OfferedButtons({ actions }: { actions: Action[] }): ReactNode {
  useOffer(actions.map((action) => ({ ...action, label: `${action.label} the selected assets` })));
  return actions.map((action) => <ActionButton key={action.label} size="small" action={action} />);
}

interface AssetTableProps {
  filter: AssetFilter<string>;
  view: ListView;
  empty: ReactNode;
}

export function AssetTable({ filter, view, empty }: AssetTableProps): ReactNode {
  const orderBy = ORDERS.find((order) => order === view.sort?.by);
  const sort = orderBy && (view.sort?.descending ? 'DESC' : 'ASC');
  const query = useGraphql(
    AssetsQuery,
    { filter, page: view.page, numberElements: view.pageSize, orderBy, sort },
    { keepPrevious: true },
  );
  const assets = query.data?.ngAssets.assets;
  const count = query.data?.ngAssets.pageInfo.count;
  const icons = useIcons(assets);
  const seesRisk = usePermission('READ');
  const canEdit = usePermission('ATTACK_SURFACE_AUDIT');
  const selection = useSelection(filter, assets?.map(({ id }) => String(id)) ?? [], count ?? 0);
  const { actionsFor, dialog } = useAssetActions({ onSaved: selection.clear, onDeleted: selection.clear });
  const assetIds = [...selection.keys].map(Number);
  const exporting = useExport(selection.all ? filter : { assetIds });

  const columns: Column<AssetRow>[] = [
    {
      id: 'key',
      header: 'Asset',
      sortable: true,
      cell: (asset) => <AssetName asset={asset} icon={icons.get(asset.id)} />,
    },
    ...ASSET_COLUMNS.filter(({ id }) => id !== 'riskRating' || seesRisk),
    actionsColumn(
      (asset) => asset.displayName,
      (asset) => actionsFor(subjectOf(asset)),
    ),
  ];

  return (
    <>
      <DataTable
        label="Assets"
        columns={columns}
        items={assets}
        count={count}
        query={query}
        view={view}
        keyOf={({ id }) => id}
        linkOf={assetPath}
        selection={canEdit ? selection : undefined}
        chooseColumns
        empty={empty}
      />
      {selection.size > 0 && (
        <SelectionBar noun="asset" selection={selection}>
          <OfferedButtons
            actions={[
              ...actionsFor({ chosen: selection.all ? { filter } : { assetIds }, size: selection.size }),
              exporting,
            ]}
          />
        </SelectionBar>
      )}
      {dialog}
    </>
  );
}
