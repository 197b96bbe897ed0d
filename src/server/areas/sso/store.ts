import type { Updateable } from 'kysely';
import type { Context } from '../../context';
import { lockUntilCommit } from '../../db/lock';
import type { Tables } from '../../db/tables';
import type { Connection, Provider } from './tables';

export function findConnection({ db, access }: Context): Promise<Connection | undefined> {
  return db
    .selectFrom('samlConnection')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .executeTakeFirst();
}

/** Login names belong to the server, and guests may use them. */
export async function organisationNamed({ db }: Context, loginName: string): Promise<number | undefined> {
  const row = await db
    .selectFrom('samlConnection')
    .select('organisationId')
    .where('loginName', '=', loginName)
    .executeTakeFirst();
  return row?.organisationId;
}

/** Makes the choosing of login names take turns. */
export async function lockLoginNames({ db }: Context): Promise<void> {
  await lockUntilCommit(db, 'saml login names');
}

/** For ids taken from the caller's own memberships. */
export function loginNames(
  { db }: Context,
  organisationIds: number[],
): Promise<Pick<Connection, 'organisationId' | 'loginName'>[]> {
  return db
    .selectFrom('samlConnection')
    .select(['organisationId', 'loginName'])
    .where('organisationId', 'in', organisationIds)
    .execute();
}

export function findOrganisation({
  db,
  access,
}: Context): Promise<{ name: string; isSsoRequired: boolean; archivedTime: Date | null } | undefined> {
  return db
    .selectFrom('organisation')
    .select(['name', 'isSsoRequired', 'archivedTime'])
    .where('id', '=', access.organisationId)
    .executeTakeFirst();
}

export async function insertConnection(
  { db, access }: Context,
  provider: Provider,
  loginName: string,
): Promise<void> {
  await db
    .insertInto('samlConnection')
    .values({ ...provider, loginName, organisationId: access.organisationId })
    .execute();
}

export async function patchConnection(
  { db, access }: Context,
  patch: Updateable<Tables['samlConnection']>,
): Promise<void> {
  await db
    .updateTable('samlConnection')
    .set(patch)
    .where('organisationId', '=', access.organisationId)
    .execute();
}

export async function deleteConnection({ db, access }: Context): Promise<void> {
  await db.deleteFrom('samlConnection').where('organisationId', '=', access.organisationId).execute();
}

export async function setRequired({ db, access }: Context, isSsoRequired: boolean): Promise<void> {
  await db
    .updateTable('organisation')
    .set({ isSsoRequired })
    .where('id', '=', access.organisationId)
    .execute();
}

export async function noteLogin({ db, access }: Context, userId: number): Promise<void> {
  const lastTime = new Date();
  await db
    .insertInto('samlLogin')
    .values({ organisationId: access.organisationId, userId, lastTime })
    .onConflict((conflict) => conflict.columns(['organisationId', 'userId']).doUpdateSet({ lastTime }))
    .execute();
}

export function listLogins({ db, access }: Context): Promise<{ userId: number; lastTime: Date }[]> {
  return db
    .selectFrom('samlLogin')
    .select(['userId', 'lastTime'])
    .where('organisationId', '=', access.organisationId)
    .orderBy('lastTime', 'desc')
    .execute();
}

/** Ends all that the provider vouched for: sessions, extensions, and logins under way. */
export async function forgetLogins({ db, access: { organisationId } }: Context): Promise<void> {
  await db.deleteFrom('token').where('ssoOrganisationId', '=', organisationId).execute();
  await db.deleteFrom('samlLogin').where('organisationId', '=', organisationId).execute();
  await db.deleteFrom('samlRequest').where('organisationId', '=', organisationId).execute();
}
