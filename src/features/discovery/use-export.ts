import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { watchJob } from '@/api/watched-jobs';
import type { CandidateFilter } from '@/domain/candidate-filter';
import type { Action } from '@/ui/action';
import { announceExport, exportAction } from '@/ui/export-action';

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
      announceExport();
    },
  });
  return exportAction(() => mutate({ filter }), isPending);
}
