import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';

export const ImportSummaryFields = graphql(`
  fragment ImportSummaryFields on ImportSummary {
    format
    source
    unnamed
    assetNames
    assetCount
    findingCount
    datedCount
    noteCount
    falsePositiveCount
    exceptionCount
    skipped {
      reason
      count
    }
    warnings
  }
`);

export type ImportSummary = ResultOf<typeof ImportSummaryFields>;

export const ImportScan = graphql(
  `
    mutation ImportScan($file: Upload!, $title: String, $target: String, $branch: String, $dryRun: Boolean) {
      importScan(
        file: $file
        title: $title
        target: $target
        scanSource: { branch: $branch }
        dryRun: $dryRun
      ) {
        scan {
          id
        }
        summary {
          ...ImportSummaryFields
        }
        forecast {
          created
          verified
          reopened
          untouched
        }
        newAssetCount
      }
    }
  `,
  [ImportSummaryFields],
);
