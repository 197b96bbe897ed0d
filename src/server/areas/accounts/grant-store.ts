import { sql } from 'kysely';
import type { Context } from '../../context';

/** Those of the owners that exist in the organisation, with all the owners below them if `deep`. */
export async function existingOwnerIds(
  { db, access }: Context,
  ids: number[],
  deep: boolean,
): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    with recursive granted as (
      select id from owner where organisation_id = ${access.organisationId} and id = any(${ids})
      union select owner.id from owner join granted on owner.parent_id = granted.id where ${deep}
    ) select id from granted`.execute(db);
  return rows.map(({ id }) => id);
}
