import { useQueryClient } from '@tanstack/react-query';
import { queryKeyOf, useGraphqlMutation } from '@/api/use-graphql';
import { announceIfRequest } from '../announce-request';
import { type TicketChange, UpdateTicket } from '../ticket-queries';
import { type Ticket, TicketQuery } from './ticket-query';

/** Shows a change before the server has answered. The refresh after every mutation confirms or undoes it. */
export function usePreview(key: string): (patch: (ticket: Ticket) => Partial<Ticket>) => void {
  const client = useQueryClient();
  const queryKey = queryKeyOf(TicketQuery);
  return (patch) => {
    void client.cancelQueries({ queryKey }, { revert: false, silent: true });
    client.setQueriesData<{ ticket: Ticket }>({ queryKey }, (data) =>
      data?.ticket.key === key ? { ticket: { ...data.ticket, ...patch(data.ticket) } } : data,
    );
  };
}

interface TicketUpdate {
  /** Shows the change at once, and any error as an alert. */
  apply: (change: TicketChange, shown?: Partial<Ticket>) => void;
  /** Leaves the error to the caller. */
  save: (change: TicketChange) => Promise<unknown>;
}

export function useTicketUpdate(key: string): TicketUpdate {
  const preview = usePreview(key);
  const loud = useGraphqlMutation(UpdateTicket);
  const quiet = useGraphqlMutation(UpdateTicket, {
    quiet: true,
    onSuccess: ({ updateTicket }, { change }) => announceIfRequest(change.status, updateTicket.ticket.status),
  });
  return {
    apply: (change, shown = {}) => {
      preview(() => shown);
      loud.mutate({ key, change });
    },
    save: (change) => quiet.mutateAsync({ key, change }),
  };
}
