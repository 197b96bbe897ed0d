import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';

export const OtherScansQuery = graphql(`
  query IdeOtherScans($scanId: Int!) {
    scan(scanId: $scanId) {
      comparableScans {
        id
        title
        version
        branch
        assetType
        createdTime
        appPrunedTime
        ide {
          hasApp
        }
      }
    }
  }
`);

export const FileChangesQuery = graphql(`
  query IdeFileChanges($scanId: Int!, $otherScanId: Int!) {
    scan(scanId: $scanId) {
      ide {
        found: fileChanges(otherScanId: $otherScanId) {
          notes
          changes {
            name
            change
            library
          }
        }
      }
    }
  }
`);

export const ClassChangesQuery = graphql(`
  query IdeClassChanges($scanId: Int!, $otherScanId: Int!) {
    scan(scanId: $scanId) {
      ide {
        found: classChanges(otherScanId: $otherScanId) {
          notes
          changes {
            name
            change
            library
          }
        }
      }
    }
  }
`);

export type OtherScan = ResultOf<typeof OtherScansQuery>['scan']['comparableScans'][number];

/** The scan before this one, or else the first after it. */
export function usualOther(scanId: number, others: readonly { id: number }[]): number | undefined {
  const ids = others.map(({ id }) => id).sort((a, b) => a - b);
  return ids.findLast((id) => id < scanId) ?? ids[0];
}
