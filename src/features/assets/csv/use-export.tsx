import { ArrowDownloadRegular } from '@fluentui/react-icons';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { watchJob } from '@/api/watched-jobs';
import type { AssetFilter } from '@/domain/asset-filter';
import type { Action } from '@/ui/action';
import { alerts } from '@/ui/alerts';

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
      alerts.info('The export has started. Its file is saved when it is ready.');
    },
  });
  return {
    label: 'Export',
    icon: <ArrowDownloadRegular />,
    disabled: isPending,
    run: () => mutate({ filter }),
  };
}
