import { groupBy } from '@/domain/grouped';

export function byTicket<Row extends { ticketId: number }>(rows: Row[]): Map<number, Row[]> {
  return groupBy(rows, ({ ticketId }) => ticketId);
}
