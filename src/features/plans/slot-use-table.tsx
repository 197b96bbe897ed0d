import type { UseQueryResult } from '@tanstack/react-query';
import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { PRODUCT_WORDS } from '@/domain/catalogue';
import { PLANS_PATH } from '@/domain/plan';
import { platformLabel } from '@/ui/chips/platform-chip';
import { Muted } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { EmptyState } from '@/ui/states';
import type { Column, ListView } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { dayName, monthName } from './months';

const UsesQuery = graphql(`
  query SlotUses($assetId: Int, $month: String, $page: Int, $numberElements: Int) {
    slotUses(assetId: $assetId, month: $month, page: $page, numberElements: $numberElements) {
      pageInfo {
        count
      }
      uses {
        productType
        name
        assetId
        assetKind
        month
        lastDay
        days
        scans
      }
    }
  }
`);

type UsesResult = UseQueryResult<ResultOf<typeof UsesQuery>>;
type Use = ResultOf<typeof UsesQuery>['slotUses']['uses'][number];

const COLUMNS: Column<Use>[] = [
  {
    id: 'asset',
    header: 'Asset',
    cell: ({ name, assetId }) =>
      assetId === null ? (
        <Muted>{name} (deleted)</Muted>
      ) : (
        <Link to={`${PLANS_PATH}/asset?id=${assetId}`}>{name}</Link>
      ),
  },
  {
    id: 'product',
    header: 'Product',
    width: 150,
    // An app often has the same name on both platforms, and takes a slot for each.
    secondary: true,
    cell: ({ productType, assetKind }) =>
      PRODUCT_WORDS[productType].name +
      (productType === 'MOBILE' && assetKind ? `, ${platformLabel(assetKind)}` : ''),
  },
  { id: 'month', header: 'Month', width: 160, cell: ({ month }) => monthName(month) },
  {
    id: 'used',
    header: 'Used',
    width: 130,
    secondary: true,
    cell: ({ productType, days }) =>
      productType === 'NETWORK' ? `${days} asset-day${days === 1 ? '' : 's'}` : '1 slot',
  },
  { id: 'scans', header: 'Scans', width: 80, align: 'end', secondary: true, cell: ({ scans }) => scans },
  {
    id: 'last',
    header: 'Last scanned',
    width: 140,
    secondary: true,
    cell: ({ lastDay }) => dayName(lastDay),
  },
];

export function useSlotUses(filter: { assetId?: number; month?: string }, view: ListView): UsesResult {
  return useGraphql(
    UsesQuery,
    { ...filter, page: view.page, numberElements: view.pageSize },
    { keepPrevious: true },
  );
}

export function SlotUseTable({ query, view }: { query: UsesResult; view: ListView }): ReactNode {
  return (
    <DataTable
      label="Slot use"
      columns={COLUMNS}
      items={query.data?.slotUses.uses}
      keyOf={({ productType, assetId, name, month }) => [productType, assetId, name, month].join(' ')}
      query={query}
      view={view}
      count={query.data?.slotUses.pageInfo.count}
      empty={<EmptyState title="No slot was used">An asset takes a slot when it is scanned.</EmptyState>}
    />
  );
}
