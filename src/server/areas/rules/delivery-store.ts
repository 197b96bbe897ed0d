import { sql, type Updateable } from 'kysely';
import type { Context } from '../../context';
import type { Tables } from '../../db/tables';
import type { Delivery } from './tables';

export function insertDelivery(
  { db, access }: Context,
  runId: number,
  body: string,
): Promise<{ id: string }> {
  return db
    .insertInto('webhookDelivery')
    .values({ organisationId: access.organisationId, runId, body })
    .returning('id')
    .executeTakeFirstOrThrow();
}

export function findDelivery(
  { db, access }: Context,
  id: string,
): Promise<(Delivery & { ruleId: number }) | undefined> {
  return db
    .selectFrom('webhookDelivery')
    .innerJoin('ruleRun', 'ruleRun.id', 'runId')
    .selectAll('webhookDelivery')
    .select('ruleId')
    .where('webhookDelivery.organisationId', '=', access.organisationId)
    .where('webhookDelivery.id', '=', id)
    .executeTakeFirst();
}

export async function patchDelivery(
  { db, access }: Context,
  id: string,
  change: Updateable<Tables['webhookDelivery']>,
): Promise<void> {
  await db
    .updateTable('webhookDelivery')
    .set(change)
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .execute();
}

/** Whether the rule's latest settled delivery failed. */
export async function isFailing({ db, access }: Context, ruleId: number): Promise<boolean> {
  const latest = await db
    .selectFrom('webhookDelivery')
    .innerJoin('ruleRun', 'ruleRun.id', 'runId')
    .select('state')
    .where('ruleRun.organisationId', '=', access.organisationId)
    .where('ruleId', '=', ruleId)
    .where('state', '<>', 'PENDING')
    .orderBy('createdTime', 'desc')
    .limit(1)
    .executeTakeFirst();
  return latest?.state === 'FAILED';
}

export type DeliveryGroup = Pick<Delivery, 'runId' | 'state' | 'attempts' | 'answer'> & { count: number };

/** Deliveries that fared alike are counted together. */
export function deliveriesOfRuns({ db, access }: Context, runIds: number[]): Promise<DeliveryGroup[]> {
  return db
    .selectFrom('webhookDelivery')
    .select(['runId', 'state', 'attempts', 'answer', sql<number>`count(*)::int`.as('count')])
    .where('organisationId', '=', access.organisationId)
    .where('runId', 'in', runIds)
    .groupBy(['runId', 'state', 'attempts', 'answer'])
    .orderBy('state')
    .orderBy('attempts')
    .execute();
}
