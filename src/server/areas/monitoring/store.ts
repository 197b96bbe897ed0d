import { sql, type SelectQueryBuilder, type Updateable } from 'kysely';
import { Refusal } from '@/domain/errors';
import type { Context, Platform } from '../../context';
import { fetchPage, type Page, type Paging } from '../../db/paging';
import type { Tables } from '../../db/tables';
import type { Monitor, MonitorValues } from './tables';

/** Another person's monitor may reach assets that someone limited to some owners must not learn of. */
function visibleMonitors({ db, access }: Context): SelectQueryBuilder<Tables, 'monitor', Monitor> {
  const all = db.selectFrom('monitor').selectAll().where('organisationId', '=', access.organisationId);
  return access.ownerIds ? all.where('authorId', '=', access.userId) : all;
}

export function pageOfMonitors(context: Context, paging: Paging): Promise<Page<Monitor>> {
  return fetchPage(
    visibleMonitors(context)
      .orderBy(sql`lower(name)`)
      .orderBy('id'),
    paging,
  );
}

/** In a transaction the monitor is locked, so that its changes and the steps of its runs take turns. */
export function findMonitor(context: Context, id: number): Promise<Monitor | undefined> {
  const query = visibleMonitors(context).where('id', '=', id);
  return (context.db.isTransaction ? query.forUpdate() : query).executeTakeFirst();
}

export async function getMonitor(context: Context, id: number): Promise<Monitor> {
  const monitor = await findMonitor(context, id);
  if (!monitor) throw new Refusal('Monitor not found', 'NOT_FOUND');
  return monitor;
}

export function insertMonitor({ db, access }: Context, values: MonitorValues): Promise<Monitor> {
  return db
    .insertInto('monitor')
    .values({ ...values, organisationId: access.organisationId })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function patchMonitor(
  { db, access }: Context,
  id: number,
  change: Updateable<Tables['monitor']>,
): Promise<Monitor> {
  return db
    .updateTable('monitor')
    .set(change)
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function removeMonitor({ db, access }: Context, id: number): Promise<void> {
  await db
    .deleteFrom('monitor')
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .execute();
}

/** In every organisation: those that are due, and those in the middle of a run. */
export function monitorsToTend(
  { db }: Platform,
  now: Date,
): Promise<Pick<Monitor, 'id' | 'organisationId'>[]> {
  return db
    .selectFrom('monitor')
    .select(['id', 'organisationId'])
    .where(
      sql<boolean>`(not paused and next_run_time <= ${now})
      or id in (select monitor_id from monitor_run where end_time is null)`,
    )
    .orderBy('nextRunTime')
    .execute();
}

export function savedSearchNames(
  { db, access }: Context,
  ids: number[],
): Promise<{ id: number; name: string }[]> {
  return db
    .selectFrom('rule')
    .select(['id', 'name'])
    .where('organisationId', '=', access.organisationId)
    .where('id', 'in', ids)
    .execute();
}
