import { sql, type RawBuilder, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { LOG_DAYS, type DeliveryState, type IntegrationKind } from '@/domain/integration';
import type { Context, Platform } from '../../context';
import { containsText, fetchPage, type Page, type Paging } from '../../db/paging';
import type { Tables } from '../../db/tables';
import { secondsAhead } from './delivery-store';
import type { Delivery } from './tables';

const PRUNED_AT_ONCE = 2000;

export interface LogFilter extends Paging {
  kind?: IntegrationKind | null;
  integrationId?: number | null;
  states?: DeliveryState[] | null;
  search?: string | null;
}

export type LogLine = Delivery & { integrationName: string; nextTime: Date | null };

const lines = ({ db, access }: Context): SelectQueryBuilder<Tables, 'delivery' | 'integration', LogLine> =>
  db
    .selectFrom('delivery')
    .innerJoin('integration', 'integration.id', 'integrationId')
    .selectAll('delivery')
    .select([
      'integration.name as integrationName',
      sql<Date | null>`case when state = 'PENDING' and enabled then greatest(due_time, hold_time) end`.as(
        'nextTime',
      ),
    ])
    .where('integration.organisationId', '=', access.organisationId)
    .where('isDismissed', '=', false);

export function pageOfLog(context: Context, filter: LogFilter): Promise<Page<LogLine>> {
  const { kind, integrationId, states, search } = filter;
  let query = lines(context).orderBy('delivery.id', 'desc');
  if (kind) query = query.where('integration.kind', '=', kind);
  if (typeof integrationId === 'number') query = query.where('integrationId', '=', integrationId);
  if (states?.length) query = query.where('state', 'in', states);
  if (search?.trim()) query = query.where(containsText(['title', 'answer'], search));
  return fetchPage(query, filter);
}

export function findLine(context: Context, id: number): Promise<LogLine | undefined> {
  return lines(context).where('delivery.id', '=', id).executeTakeFirst();
}

export interface Tally {
  integrationId: number;
  pending: number;
  failed: number;
}

export function talliesOf({ db, access }: Context, integrationIds: number[]): Promise<Tally[]> {
  const count = (state: DeliveryState): RawBuilder<number> =>
    sql`(count(*) filter (where state = ${state}))::int`;
  return db
    .selectFrom('delivery')
    .select(['integrationId', count('PENDING').as('pending'), count('FAILED').as('failed')])
    .where('organisationId', '=', access.organisationId)
    .where('integrationId', 'in', integrationIds)
    .where(sql<SqlBool>`state <> 'DELIVERED'`)
    .where('isDismissed', '=', false)
    .groupBy('integrationId')
    .execute();
}

/** With all of their tries, and due now: the one given, or else each that has failed. Resolves to how many. */
export async function requeue({ db, access }: Context, integrationId: number, id?: number): Promise<number> {
  const update = db
    .updateTable('delivery')
    .set({ state: 'PENDING', failures: 0, dueTime: secondsAhead(0) })
    .where('organisationId', '=', access.organisationId)
    .where('integrationId', '=', integrationId)
    .where('state', '<>', 'DELIVERED')
    .where('isDismissed', '=', false);
  const chosen = id === undefined ? update.where('state', '=', 'FAILED') : update.where('id', '=', id);
  return Number((await chosen.executeTakeFirstOrThrow()).numUpdatedRows);
}

/** Resolves to false unless it has failed. */
export async function dismiss({ db, access }: Context, id: number): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('delivery')
    .set({ isDismissed: true })
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .where('state', '=', 'FAILED')
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** Of all organisations, in short steps. */
export async function pruneLog({ db }: Platform): Promise<void> {
  for (const [state, days] of Object.entries(LOG_DAYS)) {
    const old = sql<number>`(select id from delivery
      where state = ${state} and try_time < now() - make_interval(days => ${days}) limit ${PRUNED_AT_ONCE})`;
    const step = db.deleteFrom('delivery').where('id', 'in', old);
    while ((await step.executeTakeFirstOrThrow()).numDeletedRows > 0);
  }
}
