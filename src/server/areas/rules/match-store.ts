import { sql } from 'kysely';
import type { Context } from '../../context';

/** Remembers that the records match, and returns those that did not before. */
export async function rememberMatches(
  { db, access }: Context,
  ruleId: number,
  ids: number[],
): Promise<number[]> {
  if (ids.length === 0) return [];
  const { rows } = await sql<{ recordId: number }>`
    insert into rule_match (organisation_id, rule_id, record_id)
    select ${access.organisationId}, ${ruleId}, unnest(${ids}::integer[])
    on conflict do nothing returning record_id`.execute(db);
  return rows.map(({ recordId }) => recordId);
}

/** With no ids, all of the rule's. */
export async function forgetMatches({ db, access }: Context, ruleId: number, ids?: number[]): Promise<void> {
  if (ids?.length === 0) return;
  const all = db
    .deleteFrom('ruleMatch')
    .where('organisationId', '=', access.organisationId)
    .where('ruleId', '=', ruleId);
  await (ids ? all.where(sql<boolean>`record_id = any(${ids})`) : all).execute();
}
