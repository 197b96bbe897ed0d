import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { TICKET_DATES, type TicketDate, type TicketFilter } from '@/domain/ticket-filter';

type Test = RawBuilder<SqlBool>;

const DATE_COLUMNS: Record<TicketDate, string> = {
  created: 'ticket.createdTime',
  start: 'ticket.startTime',
  modified: 'ticket.modifiedTime',
  end: 'ticket.endTime',
  due: 'ticket.dueDate',
  closed: 'ticket.closedTime',
  reopened: 'reopenedTime',
};

/** "After" includes its moment, and "before" does not. */
export function dateTests(organisationId: number, filter: TicketFilter): Test[] {
  const hadReopening = (tests: Test[]): Test => sql`ticket.id in (
    select ticket_id from ticket_reopening where organisation_id = ${organisationId} and ${sql.join(tests, sql` and `)})`;
  const tests = TICKET_DATES.flatMap((date) => {
    const column = sql.ref(DATE_COLUMNS[date]);
    const [after, before] = [filter[`${date}After`], filter[`${date}Before`]];
    const bounds: Test[] = [];
    if (after) bounds.push(sql`${column} >= ${after}`);
    if (before) bounds.push(sql`${column} < ${before}`);
    return date === 'reopened' && bounds.length > 0 ? [hadReopening(bounds)] : bounds;
  });
  const { openAt } = filter;
  if (openAt) {
    tests.push(
      sql`ticket.created_time < ${openAt} and (ticket.closed_time < ${openAt}) is not true`,
      sql`not ${hadReopening([sql`closed_time < ${openAt}`, sql`reopened_time >= ${openAt}`])}`,
    );
  }
  return tests;
}
