import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { affectedPath } from '@/domain/affected';
import { ticketPath } from '@/domain/ticket';
import { PriorityChip } from '@/ui/chips/priority-chip';
import { StatusChip } from '@/ui/chips/status-chip';
import { Link } from '@/ui/link';
import { EmptyState } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';

const TicketsQuery = graphql(`
  query ThreatTickets($advisory: String!, $page: Int, $rows: Int) {
    threat(advisory: $advisory) {
      tickets(page: $page, numberElements: $rows) {
        pageInfo {
          count
        }
        tickets {
          key
          title
          status
          priority
          priorityReason
        }
      }
    }
  }
`);

type Ticket = NonNullable<ResultOf<typeof TicketsQuery>['threat']>['tickets']['tickets'][number];

const COLUMNS: readonly Column<Ticket>[] = [
  { id: 'ticket', header: 'Ticket', cell: ({ key, title }) => `${key}: ${title}` },
  {
    id: 'priority',
    header: 'Priority',
    width: 90,
    cell: ({ priority, priorityReason }) => <PriorityChip priority={priority} reason={priorityReason} />,
  },
  {
    id: 'status',
    header: 'Status',
    width: 130,
    secondary: true,
    cell: ({ status }) => <StatusChip status={status} />,
  },
];

export function ThreatTickets({ advisory }: { advisory: string }): ReactNode {
  const view = useListView();
  const query = useGraphql(
    TicketsQuery,
    { advisory, page: view.page, rows: view.pageSize },
    { keepPrevious: true },
  );
  const page = query.data?.threat?.tickets;
  return (
    <DataTable
      label="Tickets"
      columns={COLUMNS}
      items={query.data && (page?.tickets ?? [])}
      count={page?.pageInfo.count}
      query={query}
      view={view}
      keyOf={({ key }) => key}
      linkOf={({ key }) => ticketPath(key)}
      empty={
        <EmptyState title="No tickets yet">
          <Link to={affectedPath({ id: advisory })} appearance="inline">
            Check every asset
          </Link>{' '}
          to open tickets, or to rescan.
        </EmptyState>
      }
    />
  );
}
