import { sql, type Updateable } from 'kysely';
import type { Context } from '../../context';
import { lockUntilCommit } from '../../db/lock';
import type { Tables } from '../../db/tables';
import type { Account, User } from './tables';

// Accounts belong to the server, not to an organisation.

export async function hasAccounts({ db }: Pick<Context, 'db'>): Promise<boolean> {
  return (await db.selectFrom('account').select('id').limit(1).executeTakeFirst()) !== undefined;
}

/** Makes registrations take turns, so that only one of them can be the first. */
export async function lockAccounts({ db }: Context): Promise<void> {
  await lockUntilCommit(db, 'accounts');
}

/** Never one that single sign-on made: a provider can claim any address. */
export function findAccountByEmail({ db }: Context, email: string): Promise<Account | undefined> {
  return db
    .selectFrom('account')
    .selectAll()
    .where('email', '=', email)
    .where('confinedOrganisationId', 'is', null)
    .executeTakeFirst();
}

export function getAccount({ db }: Context, id: number): Promise<Account> {
  return db.selectFrom('account').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

/** Makes changes to how an account signs in take turns with its logins. */
export function lockAccount({ db }: Context, id: number): Promise<Account> {
  return db.selectFrom('account').selectAll().where('id', '=', id).forNoKeyUpdate().executeTakeFirstOrThrow();
}

export function findMemberAccount({ db, access }: Context, id: number): Promise<Account | undefined> {
  return db
    .selectFrom('account')
    .innerJoin('membership', 'membership.userId', 'account.id')
    .selectAll('account')
    .where('account.id', '=', id)
    .where('organisationId', '=', access.organisationId)
    .executeTakeFirst();
}

/** The organisation in which a login starts: the one last chosen, or else the first joined. */
export async function homeOrganisationId(
  { db }: Context,
  userId: number | null,
): Promise<number | undefined> {
  const home = await db
    .selectFrom('membership')
    .innerJoin('account', 'account.id', 'membership.userId')
    .innerJoin('organisation', 'organisation.id', 'membership.organisationId')
    .select('organisation.id')
    .where('userId', '=', userId)
    .where('archivedTime', 'is', null)
    .orderBy(sql`organisation.id is distinct from account.chosen_organisation_id`)
    .orderBy('membership.createdTime')
    .executeTakeFirst();
  return home?.id;
}

export async function ssoOrganisationIds({ db, access }: Context): Promise<number[]> {
  const places = await db
    .selectFrom('membership')
    .innerJoin('samlConnection', 'samlConnection.organisationId', 'membership.organisationId')
    .select('membership.organisationId')
    .where('userId', '=', access.userId)
    .execute();
  return places.map(({ organisationId }) => organisationId);
}

/** Whether the user has organisations, and the other is an Admin of each, the archived ones too. */
export async function isOnlyUnder({ db }: Context, userId: number, adminId: number): Promise<boolean> {
  const places = await db
    .selectFrom('membership as own')
    .leftJoin('membership as other', (join) =>
      join.onRef('other.organisationId', '=', 'own.organisationId').on('other.userId', '=', adminId),
    )
    .select('other.role')
    .where('own.userId', '=', userId)
    .execute();
  return places.length > 0 && places.every(({ role }) => role === 'ADMIN');
}

export async function updateAccount(
  { db }: Context,
  id: number,
  change: Updateable<Tables['account']>,
): Promise<void> {
  await db.updateTable('account').set(change).where('id', '=', id).execute();
}

export function picturesOf({ db }: Context, userIds: number[]): Promise<Tables['accountPicture'][]> {
  return db.selectFrom('accountPicture').selectAll().where('userId', 'in', userIds).execute();
}

export async function setPicture({ db }: Context, userId: number, url: string | null): Promise<void> {
  if (url === null)
    return void (await db.deleteFrom('accountPicture').where('userId', '=', userId).execute());
  await db
    .insertInto('accountPicture')
    .values({ userId, url })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet({ url }))
    .execute();
}

/** For ids taken from the organisation's own records, which may name former members. */
export function usersByIds({ db }: Context, ids: number[]): Promise<User[]> {
  return db
    .selectFrom('account')
    .select(['id', 'email', 'firstName', 'lastName'])
    .where('id', 'in', ids)
    .execute();
}

export function insertAccount(
  { db }: Context,
  account: Pick<Account, 'email' | 'passwordHash' | 'isStaff'> &
    Partial<Pick<Account, 'firstName' | 'lastName'>>,
): Promise<Account> {
  return db.insertInto('account').values(account).returningAll().executeTakeFirstOrThrow();
}

export async function setChosenOrganisation(
  { db }: Context,
  userId: number,
  organisationId: number,
): Promise<void> {
  await db
    .updateTable('account')
    .set({ chosenOrganisationId: organisationId })
    .where('id', '=', userId)
    .execute();
}
