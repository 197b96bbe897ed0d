import type { UseQueryResult } from '@tanstack/react-query';
import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import { useIdeQuery } from './use-ide-query';

export const ExploredScanQuery = graphql(`
  query ExploredScan($scanId: Int!) {
    scan(scanId: $scanId) {
      id
      title
      target
      version
      assetType
      progress
      appPrunedTime
      recordsPrunedTime
      ide {
        hasApp
      }
    }
  }
`);

export type ExploredScan = ResultOf<typeof ExploredScanQuery>['scan'];

/** Whether it has an app, or had one until retention removed it. */
export function isOfApp({ ide, appPrunedTime }: ExploredScan): boolean {
  return ide.hasApp || appPrunedTime !== null;
}

export function useExploredScan(scanId: number): UseQueryResult<ResultOf<typeof ExploredScanQuery>> {
  return useIdeQuery(ExploredScanQuery, { scanId }, { changing: true });
}
