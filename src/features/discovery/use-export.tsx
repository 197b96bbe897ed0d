import { ArrowDownloadRegular } from '@fluentui/react-icons';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { watchJob } from '@/api/watched-jobs';
import type { CandidateFilter } from '@/domain/candidate-filter';
import type { Action } from '@/ui/action';
import { alerts } from '@/ui/alerts';

const ExportCandidates = graphql(`
  mutation ExportCandidates($filter: PotentialNodeFilter) {
    exportPotentialNodes(filter: $filter) {
      job {
        id
      }
    }
  }
`);

export function useExport(filter: CandidateFilter<string>): Action {
  const { mutate, isPending } = useGraphqlMutation(ExportCandidates, {
    onSuccess: ({ exportPotentialNodes: { job } }) => {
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
