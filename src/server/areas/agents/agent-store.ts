// An organisation's own agents and their versions.
import type { Insertable, Updateable } from 'kysely';
import { BUILT_IN_PREFIX, RESERVED_WORDS } from '@/domain/agent-store';
import type { Context } from '../../context';
import type { Tables } from '../../db/tables';
import type { Agent } from './tables';

/**
 * Ticket prefixes change, and two organisations may share one. A key must do neither, so the first agent fixes a
 * prefix for good. The row is locked, which makes an organisation's publishing take turns.
 */
export async function claimPrefix({ db, access: { organisationId } }: Context): Promise<string> {
  const held = db.selectFrom('agentPrefix').select('prefix').where('organisationId', '=', organisationId);
  const { prefix } = await db
    .selectFrom('organisation')
    .select('prefix')
    .where('id', '=', organisationId)
    .executeTakeFirstOrThrow();
  const wanted = prefix.toLowerCase();
  for (let number = [BUILT_IN_PREFIX, 'agent', ...RESERVED_WORDS].includes(wanted) ? 2 : 1; ; number++) {
    const own = await held.forUpdate().executeTakeFirst();
    if (own) return own.prefix;
    await db
      .insertInto('agentPrefix')
      .values({ organisationId, prefix: number === 1 ? wanted : `${wanted}-${number}` })
      .onConflict((clash) => clash.doNothing())
      .execute();
  }
}

export function ownAgents({ db, access }: Context, ids?: number[]): Promise<Agent[]> {
  const all = db.selectFrom('agent').selectAll().where('organisationId', '=', access.organisationId);
  return (ids ? all.where('id', 'in', ids) : all).execute();
}

export function insertAgent({ db, access }: Context, values: Pick<Agent, 'prefix' | 'name'>): Promise<Agent> {
  return db
    .insertInto('agent')
    .values({ ...values, organisationId: access.organisationId })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function patchAgent(
  { db, access }: Context,
  id: number,
  change: Updateable<Tables['agent']>,
): Promise<void> {
  await db
    .updateTable('agent')
    .set(change)
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .execute();
}

/** Gives the files that its versions and builds held. */
export async function removeAgent({ db, access }: Context, id: number): Promise<number[]> {
  const fileIds: number[] = [];
  for (const table of ['agentBuild', 'agentVersion'] as const) {
    const rows = await db
      .deleteFrom(table)
      .where('organisationId', '=', access.organisationId)
      .where('agentId', '=', id)
      .returning('fileId')
      .execute();
    fileIds.push(...rows.flatMap(({ fileId }) => fileId ?? []));
  }
  await db
    .deleteFrom('agent')
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .execute();
  return fileIds;
}

export function publishedVersions(
  { db, access }: Context,
  agentId: number,
): Promise<{ version: string; hash: string }[]> {
  return db
    .selectFrom('agentVersion')
    .innerJoin('file', 'file.id', 'fileId')
    .select(['version', 'hash'])
    .where('agentVersion.organisationId', '=', access.organisationId)
    .where('agentId', '=', agentId)
    .execute();
}

export async function insertVersion(
  { db, access }: Context,
  values: Omit<Insertable<Tables['agentVersion']>, 'organisationId'>,
): Promise<void> {
  await db
    .insertInto('agentVersion')
    .values({ ...values, organisationId: access.organisationId })
    .execute();
}
