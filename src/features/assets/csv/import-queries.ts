import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';

export const PreviewImport = graphql(`
  mutation PreviewAssetImport(
    $file: Upload!
    $createOwner: Boolean
    $createLocation: Boolean
    $updateAssetIfExists: Boolean
  ) {
    previewAssetImport(
      file: $file
      createOwner: $createOwner
      createLocation: $createLocation
      updateAssetIfExists: $updateAssetIfExists
    ) {
      columns
      ignoredColumns
      rowCount
      rows {
        line
        outcome
        reason
        asset
        type
        owner
        location
        tags
      }
    }
  }
`);

export type Preview = ResultOf<typeof PreviewImport>['previewAssetImport'];

export const StartImport = graphql(`
  mutation StartAssetImport(
    $file: Upload!
    $createOwner: Boolean
    $createLocation: Boolean
    $updateAssetIfExists: Boolean
  ) {
    bulkCsvCreateOrUpdateNgAssets(
      file: $file
      createOwner: $createOwner
      createLocation: $createLocation
      updateAssetIfExists: $updateAssetIfExists
    ) {
      job {
        id
      }
    }
  }
`);

export const ImportQuery = graphql(`
  query AssetImport($jobId: String!, $page: Int, $rows: Int) {
    job(jobId: $jobId) {
      title
      status
      progress
      step
      error
      hasResult
    }
    assetImport(jobId: $jobId) {
      created
      updated
      skipped
      refused
      refusals(page: $page, numberElements: $rows) {
        rows {
          line
          asset
          reason
        }
      }
    }
  }
`);

export type ImportState = ResultOf<typeof ImportQuery>;
