import type { Context } from '../../context';
import { json } from '../../db/json';
import { lockUntilCommit } from '../../db/lock';
import type { StoredArgument } from './tables';

/** Makes an organisation's changes take turns, so that none passes the limit or undoes another. */
export async function lockUses({ db, access }: Context): Promise<void> {
  await lockUntilCommit(db, 'agent_use', access.organisationId);
}

export async function saveUse(
  { db, access }: Context,
  agentId: number,
  versionId: number | null,
  values: StoredArgument[],
): Promise<void> {
  const use = { versionId, arguments: json(values) };
  await db
    .insertInto('agentUse')
    .values({ ...use, agentId, organisationId: access.organisationId })
    .onConflict((clash) => clash.columns(['organisationId', 'agentId']).doUpdateSet(use))
    .execute();
}

export async function removeUse({ db, access }: Context, agentId: number): Promise<void> {
  await db
    .deleteFrom('agentUse')
    .where('organisationId', '=', access.organisationId)
    .where('agentId', '=', agentId)
    .execute();
}

/** The other organisations that have enabled it. They are told of changes, and the publisher is not told of them. */
export async function othersUsing({ db, access }: Context, agentId: number): Promise<number[]> {
  const rows = await db
    .selectFrom('agentUse')
    .select('organisationId')
    .where('agentId', '=', agentId)
    .where('organisationId', '!=', access.organisationId)
    .execute();
  return rows.map(({ organisationId }) => organisationId);
}
