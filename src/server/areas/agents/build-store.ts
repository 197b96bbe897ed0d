import type { Insertable, Updateable } from 'kysely';
import { STORE_LIMITS } from '@/domain/agent-store';
import type { Context } from '../../context';
import { fetchPage, type Page, type Paging } from '../../db/paging';
import type { Tables } from '../../db/tables';
import type { StoredBuild } from './tables';

export function findBuild({ db, access }: Context, id: number): Promise<StoredBuild | undefined> {
  const query = db
    .selectFrom('agentBuild')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id);
  return (db.isTransaction ? query.forUpdate() : query).executeTakeFirst();
}

/** The newest first. */
export function pageOfBuilds(
  { db, access }: Context,
  agentId: number | undefined,
  paging: Paging,
): Promise<Page<StoredBuild>> {
  const all = db.selectFrom('agentBuild').selectAll().where('organisationId', '=', access.organisationId);
  return fetchPage((agentId ? all.where('agentId', '=', agentId) : all).orderBy('id', 'desc'), paging);
}

export async function countUnfinished({ db, access }: Context): Promise<number> {
  const rows = await db
    .selectFrom('agentBuild')
    .select('id')
    .where('organisationId', '=', access.organisationId)
    .where('endTime', 'is', null)
    .execute();
  return rows.length;
}

export function insertBuild(
  { db, access: { organisationId, userId } }: Context,
  values: Omit<Insertable<Tables['agentBuild']>, 'organisationId'>,
): Promise<StoredBuild> {
  return db
    .insertInto('agentBuild')
    .values({ ...values, organisationId, userId })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function patchBuild(
  { db, access }: Context,
  id: number,
  change: Updateable<Tables['agentBuild']>,
): Promise<void> {
  await db
    .updateTable('agentBuild')
    .set(change)
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .execute();
}

/** Builds that belong to no agent are counted together. */
export async function pruneBuilds({ db, access }: Context, agentId: number | null): Promise<void> {
  const older = db
    .selectFrom('agentBuild')
    .select('id')
    .where('organisationId', '=', access.organisationId)
    .where('agentId', 'is not distinct from', agentId)
    .where('endTime', 'is not', null)
    .orderBy('id', 'desc')
    .offset(STORE_LIMITS.buildsKept);
  await db.deleteFrom('agentBuild').where('id', 'in', older).execute();
}
