import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { assetFilterOf } from '@/domain/asset-filter';
import type { Filter } from '@/domain/filter';

const CountsQuery = graphql(`
  query AssetCounts($filter: AssetFilter) {
    assetCounts(filter: $filter) {
      total
      live
      dead
      domain
      ipv4
      ipv6
      android
      ios
      node
    }
  }
`);

/** The server counts every field whichever is asked for, so callers with equal filters share one request. */
export function useAssetCounts(filters: Filter[]): ResultOf<typeof CountsQuery>['assetCounts'] | undefined {
  return useGraphql(CountsQuery, { filter: assetFilterOf(filters, new Date()) }, { keepPrevious: true }).data
    ?.assetCounts;
}
