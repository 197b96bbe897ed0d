import { sql, type SelectQueryBuilder, type Updateable } from 'kysely';
import type { MonitorTrigger } from '@/domain/monitor';
import type { Context } from '../../context';
import { fetchPage, type Page, type Paging } from '../../db/paging';
import type { Tables } from '../../db/tables';
import type { MonitorRun } from './tables';

const RUNS_KEPT = 100;

function runs({ db, access }: Context): SelectQueryBuilder<Tables, 'monitorRun', MonitorRun> {
  return db.selectFrom('monitorRun').selectAll().where('organisationId', '=', access.organisationId);
}

export function pageOfRuns(context: Context, monitorId: number, paging: Paging): Promise<Page<MonitorRun>> {
  return fetchPage(runs(context).where('monitorId', '=', monitorId).orderBy('id', 'desc'), paging);
}

export function findRun(context: Context, id: number): Promise<MonitorRun | undefined> {
  return runs(context).where('id', '=', id).executeTakeFirst();
}

export function latestRuns(context: Context, monitorIds: number[]): Promise<MonitorRun[]> {
  return runs(context)
    .distinctOn('monitorId')
    .where('monitorId', 'in', monitorIds)
    .orderBy('monitorId')
    .orderBy('id', 'desc')
    .execute();
}

export async function openRun(context: Context, monitorId: number): Promise<MonitorRun | undefined> {
  return runs(context).where('monitorId', '=', monitorId).where('endTime', 'is', null).executeTakeFirst();
}

export function runBefore(context: Context, { monitorId, id }: MonitorRun): Promise<MonitorRun | undefined> {
  return runs(context)
    .where('monitorId', '=', monitorId)
    .where('id', '<', id)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** The oldest runs make room for it. */
export async function insertRun(
  { db, access }: Context,
  values: { monitorId: number; trigger: MonitorTrigger; problem: string | null },
): Promise<MonitorRun> {
  await sql`
    delete from monitor_run where organisation_id = ${access.organisationId} and id in (
      select id from monitor_run where monitor_id = ${values.monitorId} order by id desc offset ${RUNS_KEPT - 1})`.execute(
    db,
  );
  return db
    .insertInto('monitorRun')
    .values({ ...values, organisationId: access.organisationId })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function patchRun(
  { db, access }: Context,
  id: number,
  change: Updateable<Tables['monitorRun']>,
): Promise<MonitorRun> {
  return db
    .updateTable('monitorRun')
    .set(change)
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}
