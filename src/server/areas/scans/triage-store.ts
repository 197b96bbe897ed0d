import { sql, type Updateable } from 'kysely';
import type { Context } from '../../context';
import { BATCH_SIZE } from '../../db/batches';
import { json } from '../../db/json';
import type { Tables } from '../../db/tables';

/** What people decide about a finding. Only a retest of one entered by hand says whether it is present. */
export type Triage = Pick<
  Updateable<Tables['finding']>,
  | 'dismissal'
  | 'dismissalReason'
  | 'dismissalEndTime'
  | 'decisionId'
  | 'customRisk'
  | 'customCvss'
  | 'customCvssScore'
  | 'present'
  | 'judgedTime'
  | 'lastSeenTime'
>;

export const UNDISMISSED: Triage = {
  dismissal: null,
  dismissalReason: null,
  dismissalEndTime: null,
  decisionId: null,
};

export async function setTriage(
  { db, access }: Context,
  findingIds: number[],
  triage: Triage,
): Promise<void> {
  if (findingIds.length === 0) return;
  await db
    .updateTable('finding')
    .set(triage)
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', sql<number>`any(${findingIds})`)
    .execute();
}

export async function dismissFindings(
  { db, access }: Context,
  decisionOf: Map<number, number>,
): Promise<void> {
  if (decisionOf.size === 0) return;
  await sql`
    update finding set (dismissal, dismissal_reason, dismissal_end_time, decision_id) = (
      select kind, reason, end_time, id from decision
      where id = (${json(Object.fromEntries(decisionOf))}::jsonb ->> finding.id::text)::integer)
    where organisation_id + 0 = ${access.organisationId} and id = any(${[...decisionOf.keys()]})`.execute(db);
}

/** Lifts the next batch of exceptions that have run out, and returns their findings. */
export function liftExpiredDismissals({ db, access }: Context): Promise<{ id: number }[]> {
  const expired = db
    .selectFrom('finding')
    .select('id')
    .where('organisationId', '=', access.organisationId)
    .where('dismissalEndTime', '<=', new Date())
    .limit(BATCH_SIZE);
  return db.updateTable('finding').set(UNDISMISSED).where('id', 'in', expired).returning('id').execute();
}
