import { TicketDiagonalRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { ticketPath } from '@/domain/ticket';
import type { TicketFilter } from '@/domain/ticket-filter';
import { EmptyState } from '@/ui/states';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';
import { TICKET_COLUMNS } from './ticket-columns';
import { DEFAULT_TICKET_SORT, useTickets } from './use-tickets';

const COLUMNS = TICKET_COLUMNS.filter(({ id }) =>
  ['key', 'title', 'priority', 'status', 'dueDate'].includes(id),
);

/** A compact list for another page, such as the tickets of one asset. */
export function TicketTable({ filter }: { filter: TicketFilter<string> }): ReactNode {
  const view = useListView(DEFAULT_TICKET_SORT);
  const query = useTickets(filter, view);
  return (
    <DataTable
      label="Related tickets"
      columns={COLUMNS}
      items={query.data?.tickets.tickets}
      count={query.data?.tickets.pageInfo.count}
      query={query}
      view={view}
      keyOf={({ key }) => key}
      linkOf={({ key }) => ticketPath(key)}
      empty={<EmptyState title="No tickets" icon={<TicketDiagonalRegular />} />}
    />
  );
}
