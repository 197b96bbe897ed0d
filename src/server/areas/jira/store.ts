import type { Context } from '../../context';
import { lockUntilCommit } from '../../db/lock';

/** Until the transaction ends, no other can connect this organisation. */
export async function lockConnecting({ db, access }: Context): Promise<void> {
  await lockUntilCommit(db, 'jira', access.organisationId);
}

/** For organisations that the caller has already been allowed to see. */
export function connectedOrganisations(
  { db }: Context,
  ids: number[],
): Promise<{ organisationId: number }[]> {
  return db
    .selectFrom('integration')
    .select('organisationId')
    .where('organisationId', 'in', ids)
    .where('kind', '=', 'JIRA')
    .where('enabled', '=', true)
    .execute();
}
