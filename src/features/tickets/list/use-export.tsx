import { ArrowDownloadRegular } from '@fluentui/react-icons';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { watchJob } from '@/api/watched-jobs';
import type { TicketFilter } from '@/domain/ticket-filter';
import type { Action } from '@/ui/action';
import type { Sort } from '@/ui/table/column';
import { orderOf } from '../use-tickets';

const ExportTickets = graphql(`
  mutation ExportTickets($filter: TicketFilter, $orderBy: TicketOrder, $sort: Sort) {
    exportTickets(filter: $filter, orderBy: $orderBy, sort: $sort) {
      job {
        id
      }
    }
  }
`);

export function useExport(filter: TicketFilter<string>, sort: Sort | undefined): Action {
  const { mutate, isPending } = useGraphqlMutation(ExportTickets, {
    onSuccess: ({ exportTickets }) => watchJob(exportTickets.job.id),
  });
  return {
    label: 'Export',
    icon: <ArrowDownloadRegular />,
    disabled: isPending,
    run: () => mutate({ filter, ...orderOf(sort) }),
  };
}
