import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { watchJob } from '@/api/watched-jobs';
import type { AssetFilter } from '@/domain/asset-filter';
import type { Action } from '@/ui/action';
import { announceExport, exportAction } from '@/ui/export-action';

const ExportAssets = graphql(`
  mutation ExportAssets($filter: AssetFilter) {
    exportAssets(filter: $filter) {
      job {
        id
      }
    }
  }
`);

export function useExport(filter: AssetFilter<string>): Action {
  const { mutate, isPending } = useGraphqlMutation(ExportAssets, {
    onSuccess: ({ exportAssets: { job } }) => {
      watchJob(job.id);
      announceExport();
    },
  });
  return exportAction(() => mutate({ filter }), isPending);
}
