// Each query is one pass that groups coarsely, and the sums are made afterwards.
import { sql, type RawBuilder } from 'kysely';
import type { RiskRating } from '@/domain/risk';
import { visible } from '../../access';
import type { Context } from '../../context';
import { FIXED_STATUSES } from './figure';
import { timeOf, type Period, type Span } from './period';

export interface OpenCounts {
  risk: RiskRating | null;
  open: number;
  withDeadline: number;
  overdue: number;
  dueSoon: number;
  unassigned: number;
}

export async function countOpen({ db, access }: Context, soon: string): Promise<OpenCounts[]> {
  const { rows } = await sql<OpenCounts>`
    select risk, count(*)::int as open, count(due_date)::int as with_deadline,
      count(*) filter (where due_date < now())::int as overdue,
      count(*) filter (where due_date >= now() and due_date < ${timeOf(soon)})::int as due_soon,
      (count(*) - count(assignee_id))::int as unassigned
    from ticket where ${visible(access, 'ticket')} and closed_time is null group by risk`.execute(db);
  return rows;
}

export interface FixCounts {
  /** The row for all ratings together. */
  whole: boolean;
  risk: RiskRating | null;
  fixed: number;
  withDeadline: number;
  late: number;
  medianDays: number | null;
  meanDays: number | null;
}

export async function countFixes({ db, access }: Context, { start, end }: Span): Promise<FixCounts[]> {
  const { rows } = await sql<FixCounts>`
    select grouping(risk) = 1 as whole, risk, count(*)::int as fixed, count(due_date)::int as with_deadline,
      count(*) filter (where closed_time > due_date)::int as late,
      percentile_cont(0.5) within group (order by days) as median_days, avg(days) as mean_days
    from (
      select risk collate "C", due_date, closed_time, date_part('epoch', closed_time - open_time) / 86400 as days from ticket
      where ${visible(access, 'ticket')} and status = any(${FIXED_STATUSES})
        and closed_time >= ${timeOf(start)} and closed_time < ${timeOf(end)} offset 0) fixes
    group by rollup (risk)`.execute(db);
  return rows;
}

/** Times are given as steps: 0 is before the period, 1 is its first step, and so on. */
export interface Passage {
  risk: RiskRating | null;
  from: number;
  /** Null while it lasts. */
  to: number | null;
  count: number;
}

function stepOf(column: string, { start, spans }: Period): RawBuilder<number> {
  const bounds = [start, ...spans.map(({ end }) => end)].map(timeOf);
  return sql`width_bucket(${sql.ref(column)}, ${bounds}::timestamptz[])`;
}

/** From a ticket's creation to its latest closing. */
export async function countLives(
  { db, access }: Context,
  period: Period,
): Promise<(Passage & { fixed: number })[]> {
  const { rows } = await sql<Passage & { fixed: number }>`
    select risk, ${stepOf('createdTime', period)} as from, ${stepOf('closedTime', period)} as to, count(*)::int,
      count(*) filter (where status = any(${FIXED_STATUSES}))::int as fixed
    from ticket where ${visible(access, 'ticket')} and (closed_time is null or closed_time >= ${timeOf(period.start)})
    group by 1, 2, 3`.execute(db);
  return rows;
}

/** From an earlier closing to the reopening that followed it. */
export async function countPauses({ db, access }: Context, period: Period): Promise<Passage[]> {
  const { rows } = await sql<Passage>`
    select risk, ${stepOf('pause.closedTime', period)} as from, ${stepOf('reopenedTime', period)} as to, count(*)::int
    from ticket_reopening pause join ticket on ticket.id = ticket_id
    where ${visible(access, 'ticket')} and pause.organisation_id = ${access.organisationId}
      and reopened_time >= ${timeOf(period.start)}
    group by 1, 2, 3`.execute(db);
  return rows;
}

export interface Changes {
  opened: number;
  urgent: number;
  fixed: number;
  verified: number;
  dismissed: number;
  becameOverdue: number;
}

export async function countChanges({ db, access }: Context, since: string): Promise<Changes | undefined> {
  const time = timeOf(since);
  const { rows } = await sql<Changes>`
    select count(*) filter (where created_time >= ${time})::int as opened,
      count(*) filter (where created_time >= ${time} and risk in ('CRITICAL', 'HIGH'))::int as urgent,
      count(*) filter (where closed_time >= ${time} and status = any(${FIXED_STATUSES}))::int as fixed,
      count(*) filter (where closed_time >= ${time} and status = 'FIXED_VERIFIED')::int as verified,
      count(*) filter (where closed_time >= ${time} and status in ('EXCEPTION', 'FALSE_POSITIVE'))::int as dismissed,
      count(*) filter (where closed_time is null and due_date >= ${time} and due_date < now())::int as became_overdue
    from ticket
    where ${visible(access, 'ticket')} and (created_time >= ${time} or coalesce(closed_time, due_date) >= ${time})`.execute(
    db,
  );
  return rows[0];
}

/** The tickets reopened in the span, and how many of those were fixed again within it. */
export async function countReopened(
  { db, access }: Context,
  { start, end }: Span,
): Promise<{ reopened: number; refixed: number }> {
  const [from, to] = [timeOf(start), timeOf(end)];
  const { rows } = await sql<{ reopened: number; refixed: number }>`
    select count(*)::int as reopened,
      count(*) filter (where status = any(${FIXED_STATUSES}) and closed_time < ${to})::int as refixed
    from ticket where ${visible(access, 'ticket')} and id = any(array(
      select ticket_id from ticket_reopening
      where organisation_id = ${access.organisationId} and reopened_time >= ${from} and reopened_time < ${to}))`.execute(
    db,
  );
  return rows[0] ?? { reopened: 0, refixed: 0 };
}

export async function countExceptions({ db, access }: Context): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    select count(*)::int from ticket where ${visible(access, 'ticket')} and status = 'EXCEPTION'`.execute(db);
  return rows[0]?.count ?? 0;
}
