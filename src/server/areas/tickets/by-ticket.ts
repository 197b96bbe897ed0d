export function byTicket<Row extends { ticketId: number }>(rows: Row[]): Map<number, Row[]> {
  const groups = new Map<number, Row[]>();
  for (const row of rows) {
    if (!groups.get(row.ticketId)?.push(row)) groups.set(row.ticketId, [row]);
  }
  return groups;
}
