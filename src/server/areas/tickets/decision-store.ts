import { sql, type Updateable } from 'kysely';
import type { Dismissal } from '@/domain/ticket';
import { visible } from '../../access';
import type { Context } from '../../context';
import { BATCH_SIZE } from '../../db/batches';
import { storable } from '../../db/json';
import { containsText, fetchPage, positionIn, type Page, type Paging } from '../../db/paging';
import type { Tables } from '../../db/tables';
import { DECISION_STATES, type Decision, type DecisionState } from './tables';

export type NewDecision = Pick<
  Decision,
  'ticketId' | 'findingIds' | 'wholeTicket' | 'kind' | 'state' | 'risk' | 'reason' | 'endTime' | 'requesterId'
>;

export async function insertDecisions(
  { db, access }: Context,
  decisions: NewDecision[],
): Promise<Decision[]> {
  if (decisions.length === 0) return [];
  const { organisationId } = access;
  const values = decisions.map((one) => ({ ...one, organisationId, reason: storable(one.reason) }));
  return db.insertInto('decision').values(values).returningAll().execute();
}

export async function updateDecisions(
  { db, access }: Context,
  ids: number[],
  change: Updateable<Tables['decision']>,
): Promise<void> {
  if (ids.length === 0) return;
  await db
    .updateTable('decision')
    .set(change)
    .where('organisationId', '=', access.organisationId)
    .where('id', 'in', ids)
    .execute();
}

export function findDecision({ db, access }: Context, id: number): Promise<Decision | undefined> {
  return db
    .selectFrom('decision')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .executeTakeFirst();
}

/** Those that wait for approval or are in force. */
export function liveDecisions({ db, access }: Context, ticketIds: number[]): Promise<Decision[]> {
  return db
    .selectFrom('decision')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .where('ticketId', '=', sql<number>`any(${ticketIds})`)
    .where('state', 'in', ['PENDING', 'ACTIVE'])
    .orderBy('id')
    .execute();
}

/** The findings of the tickets on which a decision was ever made or asked for. */
export async function findingsEverDecided(
  { db, access }: Context,
  ticketIds: number[],
): Promise<Set<number>> {
  const rows = await db
    .selectFrom('decision')
    .select('findingIds')
    .where('organisationId', '=', access.organisationId)
    .where('ticketId', 'in', ticketIds)
    .execute();
  return new Set(rows.flatMap(({ findingIds }) => findingIds));
}

/** Ends the tickets' decisions that no longer hold for any finding. */
export async function retireDecisions(
  { db, access }: Context,
  ticketIds: number[],
  state: DecisionState,
): Promise<void> {
  await sql`
    update decision set state = ${state}
    where organisation_id = ${access.organisationId} and ticket_id = any(${ticketIds}) and state = 'ACTIVE'
      and finding_ids <> '{}' and (select id from finding where decision_id = decision.id limit 1) is null`.execute(
    db,
  );
}

/** Ends the tickets' decisions and requests whose findings have all been deleted. */
export async function withdrawOrphanedDecisions(context: Context, ticketIds: number[]): Promise<void> {
  await retireDecisions(context, ticketIds, 'WITHDRAWN');
  await sql`
    update decision set state = 'WITHDRAWN'
    where organisation_id = ${context.access.organisationId} and ticket_id = any(${ticketIds}) and state = 'PENDING'
      and finding_ids <> '{}' and not exists (select from finding where id = any(finding_ids))`.execute(
    context.db,
  );
}

/** Marks the next exceptions that have run out, and returns them as they were. */
export async function expireDecisions(context: Context): Promise<Decision[]> {
  const due = await context.db
    .selectFrom('decision')
    .selectAll()
    .where('organisationId', '=', context.access.organisationId)
    .where('state', 'in', ['PENDING', 'ACTIVE'])
    .where('endTime', '<=', new Date())
    .limit(BATCH_SIZE)
    .execute();
  await updateDecisions(
    context,
    due.map(({ id }) => id),
    { state: 'EXPIRED' },
  );
  return due;
}

export interface DecisionFilter extends Paging {
  kinds?: Dismissal[] | null;
  states?: DecisionState[] | null;
  searches?: string[] | null;
}

export function listDecisions({ db, access }: Context, filter: DecisionFilter): Promise<Page<Decision>> {
  let query = db
    .selectFrom('decision')
    .innerJoin('ticket', 'ticket.id', 'decision.ticketId')
    .selectAll('decision')
    .where(visible(access, 'ticket'));
  if (filter.kinds?.length) query = query.where('kind', 'in', filter.kinds);
  if (filter.states?.length) query = query.where('state', 'in', filter.states);
  for (const text of filter.searches ?? [])
    query = query.where(containsText(['key', 'title', 'reason'], text));
  return fetchPage(
    query
      .orderBy(positionIn(DECISION_STATES, 'state'))
      .orderBy('decision.endTime')
      .orderBy('decision.id', 'desc'),
    filter,
  );
}
