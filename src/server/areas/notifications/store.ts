import { sql, type Generated, type Selectable } from 'kysely';
import { APP_KEPT_OUT, NEEDS_FULL_SCAN, NO_DEVICE } from '@/domain/coverage-summary';
import type { NotificationLevel } from '@/domain/notification';
import type { RiskRating } from '@/domain/risk';
import type { Context } from '../../context';
import { storable } from '../../db/json';
import { fetchPage, type Page, type Paging } from '../../db/paging';

interface NotificationTable {
  id: Generated<number>;
  organisationId: number;
  userId: number;
  level: NotificationLevel;
  message: string;
  path: string | null;
  createdTime: Generated<Date>;
  acknowledgedTime: Date | null;
}

declare module '../../db/tables' {
  interface Tables {
    notification: NotificationTable;
  }
}

export type Notification = Selectable<NotificationTable>;
export type Notice = Pick<Notification, 'level' | 'message' | 'path'>;

export interface NotificationFilter extends Paging {
  levels?: NotificationLevel[] | null;
}

/** Resolves to the addresses of those told who accept mail. Someone who has left the organisation is told nothing. */
export async function insertNotifications(
  { db, access }: Context,
  userIds: number[],
  notice: Notice,
): Promise<string[]> {
  const { rows } = await sql<{ email: string | null }>`
    insert into notification (organisation_id, user_id, level, message, path)
    select organisation_id, user_id, ${notice.level}, ${storable(notice.message)}, ${notice.path}
    from membership where organisation_id = ${access.organisationId} and user_id = any(${userIds})
    returning (select email from account where account.id = user_id and accept_emails)`.execute(db);
  return rows.flatMap(({ email }) => email ?? []);
}

export function listUnacknowledged(
  { db, access }: Context,
  filter: NotificationFilter,
): Promise<Page<Notification>> {
  const query = db
    .selectFrom('notification')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .where('userId', '=', access.userId)
    .where('acknowledgedTime', 'is', null)
    .orderBy('id', 'desc');
  return fetchPage(filter.levels?.length ? query.where('level', 'in', filter.levels) : query, filter);
}

export async function acknowledge({ db, access }: Context, ids?: number[] | null): Promise<void> {
  const all = db
    .updateTable('notification')
    .set({ acknowledgedTime: new Date() })
    .where('organisationId', '=', access.organisationId)
    .where('userId', '=', access.userId)
    .where('acknowledgedTime', 'is', null);
  await (ids ? all.where('id', '=', sql<number>`any(${ids})`) : all).execute();
}

export interface ScanOutcome {
  userId: number | null;
  title: string;
  error: string | null;
  risks: { risk: RiskRating; count: number }[];
  /** Less the expected gaps: see `isExpectedGap`. */
  notRun: number;
}

export function findScanOutcome({ db, access }: Context, scanId: number): Promise<ScanOutcome | undefined> {
  const risks = sql<ScanOutcome['risks']>`(select coalesce(jsonb_agg(counted), '[]') from (
    select risk, count(*) from sighting where scan_id = scan.id group by risk) counted)`;
  const notRun = sql<number>`(select count(distinct entry ->> 'checkId')::int
    from scan_asset, jsonb_array_elements(coverage) entry where scan_id = scan.id and entry ->> 'outcome' = 'not_run'
      and not coalesce(entry ->> 'reason', '') ^@ any(${[NEEDS_FULL_SCAN, NO_DEVICE, APP_KEPT_OUT]}::text[]))`;
  return db
    .selectFrom('scan')
    .select(['userId', 'title', 'error', risks.as('risks'), notRun.as('notRun')])
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', scanId)
    .executeTakeFirst();
}
