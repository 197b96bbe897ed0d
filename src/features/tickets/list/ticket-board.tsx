import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { queryKeyOf, useGraphqlMutation } from '@/api/use-graphql';
import { type Dismissal, isDismissal, TICKET_STATUSES, type TicketStatus } from '@/domain/ticket';
import type { TicketFilter } from '@/domain/ticket-filter';
import type { Sort } from '@/ui/table/column';
import { announceIfRequest } from '../announce-request';
import { DismissDialog } from '../dismiss-dialog';
import { type TicketRow, TicketsQuery, UpdateTicket } from '../ticket-queries';
import { BoardColumn } from './board-column';
import { useBoardStyles } from './board-styles';

export function TicketBoard({ filter, sort }: { filter: TicketFilter<string>; sort?: Sort }): ReactNode {
  const client = useQueryClient();
  const [dragged, setDragged] = useState<TicketRow>();
  const [moving, setMoving] = useState<TicketRow>();
  const [dismissed, setDismissed] = useState<{ key: string; status: Dismissal }>();
  const update = useGraphqlMutation(UpdateTicket, {
    quiet: dismissed !== undefined,
    onSuccess: ({ updateTicket }, { change }) => announceIfRequest(change.status, updateTicket.ticket.status),
  });
  const move = (ticket: TicketRow, status: TicketStatus): void => {
    if (isDismissal(status)) return setDismissed({ key: ticket.key, status });
    setMoving({ ...ticket, status });
    const settle = async (): Promise<void> => {
      await client.refetchQueries(
        { queryKey: queryKeyOf(TicketsQuery), type: 'active' },
        { cancelRefetch: false },
      );
      setMoving((latest) => (latest?.key === ticket.key ? undefined : latest));
    };
    update.mutate({ key: ticket.key, change: { status } }, { onSettled: () => void settle() });
  };
  const statuses = TICKET_STATUSES.filter(
    (status) => (filter.statuses?.includes(status) ?? true) && !filter.excludeStatuses?.includes(status),
  );
  return (
    <div role="group" aria-label="Board" tabIndex={0} className={useBoardStyles().board}>
      {statuses.map((status) => (
        <BoardColumn
          key={status}
          {...{ status, filter, sort, dragged, moving }}
          onDrag={setDragged}
          onMove={move}
        />
      ))}
      {dismissed && (
        <DismissDialog
          status={dismissed.status}
          subject={dismissed.key}
          onDismiss={(change) => update.mutateAsync({ key: dismissed.key, change })}
          onClose={() => setDismissed(undefined)}
        />
      )}
    </div>
  );
}
