import { Button, mergeClasses } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { STATUS_LABELS, type TicketStatus } from '@/domain/ticket';
import type { TicketFilter } from '@/domain/ticket-filter';
import { StatusChip } from '@/ui/chips/status-chip';
import { ErrorState } from '@/ui/states';
import type { Sort } from '@/ui/table/column';
import type { TicketRow } from '../ticket-queries';
import { useTickets } from '../use-tickets';
import { BoardCard } from './board-card';
import { useBoardStyles } from './board-styles';

const CARDS_PER_STEP = 20;
const MAX_CARDS = 200;

interface BoardColumnProps {
  status: TicketStatus;
  filter: TicketFilter<string>;
  sort?: Sort;
  dragged?: TicketRow;
  /** Shown under its new status until the server has answered. */
  moving?: TicketRow;
  onDrag: (ticket: TicketRow | undefined) => void;
  onMove: (ticket: TicketRow, status: TicketStatus) => void;
}

export function BoardColumn({
  status,
  filter,
  sort,
  dragged,
  moving,
  onDrag,
  onMove,
}: BoardColumnProps): ReactNode {
  const styles = useBoardStyles();
  const [pageSize, setPageSize] = useState(CARDS_PER_STEP);
  const [hovered, setHovered] = useState(false);
  const query = useTickets(
    { ...filter, statuses: [status] },
    { page: 1, pageSize, sort },
    'Could not fetch the ticket count.',
  );
  const count = query.data?.tickets.pageInfo.count;
  const staying = query.data?.tickets.tickets.filter(({ key }) => key !== moving?.key) ?? [];
  const tickets = moving?.status === status ? [moving, ...staying] : staying;
  const accepted = dragged?.status === status ? undefined : dragged;
  const hasMore = count !== undefined && count > pageSize;
  return (
    <section
      aria-label={STATUS_LABELS[status]}
      className={mergeClasses(
        styles.column,
        tickets.length === 0 && styles.vacant,
        accepted && hovered && styles.target,
      )}
      onDragOver={(event) => {
        if (accepted) event.preventDefault();
        setHovered(true);
      }}
      onDragLeave={() => setHovered(false)}
      onDrop={(event) => {
        event.preventDefault();
        setHovered(false);
        onDrag(undefined);
        if (accepted) onMove(accepted, status);
      }}
    >
      <h2 className={styles.heading}>
        <StatusChip status={status} /> {count?.toLocaleString('en')}
      </h2>
      {query.error && !query.data && <ErrorState error={query.error} onRetry={query.refetch} />}
      <ul className={styles.cards}>
        {tickets.map((ticket) => (
          <BoardCard
            key={ticket.key}
            ticket={ticket}
            arrived={ticket === moving}
            onDrag={onDrag}
            onMove={(next) => onMove(ticket, next)}
          />
        ))}
      </ul>
      {hasMore && pageSize < MAX_CARDS && (
        <Button size="small" appearance="subtle" onClick={() => setPageSize(pageSize + CARDS_PER_STEP)}>
          Show more
        </Button>
      )}
      {hasMore && pageSize >= MAX_CARDS && (
        <span className={styles.line}>Filter, or use the list, for the rest.</span>
      )}
    </section>
  );
}
