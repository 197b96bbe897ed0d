import type { Context } from '../../context';
import type { Organisation } from './tables';

export type OrganisationChange = Partial<
  Pick<
    Organisation,
    | 'name'
    | 'prefix'
    | 'website'
    | 'sessionTimeout'
    | 'isOtpRequired'
    | 'appRetentionDays'
    | 'recordRetentionDays'
    | 'archivedTime'
  >
>;

export async function patchOrganisation({ db, access }: Context, change: OrganisationChange): Promise<void> {
  await db.updateTable('organisation').set(change).where('id', '=', access.organisationId).execute();
}

/** For ids of organisations that the caller is known to belong to. */
export function logosOf(
  { db }: Context,
  ids: number[],
): Promise<{ organisationId: number; image: string }[]> {
  return db.selectFrom('organisationLogo').selectAll().where('organisationId', 'in', ids).execute();
}

export async function saveLogo(
  { db, access: { organisationId } }: Context,
  image: string | null,
): Promise<void> {
  await db.deleteFrom('organisationLogo').where('organisationId', '=', organisationId).execute();
  if (image !== null) await db.insertInto('organisationLogo').values({ organisationId, image }).execute();
}

export async function adminsWithOtp({ db, access }: Context): Promise<number[]> {
  const admins = await db
    .selectFrom('membership')
    .innerJoin('account', 'account.id', 'membership.userId')
    .select('account.id')
    .where('organisationId', '=', access.organisationId)
    .where('role', '=', 'ADMIN')
    .where('otpSecret', 'is not', null)
    .execute();
  return admins.map(({ id }) => id);
}
