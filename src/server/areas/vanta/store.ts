import { sql, type SqlBool, type Updateable } from 'kysely';
import type { Context } from '../../context';
import { lockUntilCommit } from '../../db/lock';
import type { Database, Tables } from '../../db/tables';
import type { VantaLink } from './tables';

export function selectLink({ db, access }: Context): Promise<VantaLink | undefined> {
  return db
    .selectFrom('vantaLink')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .executeTakeFirst();
}

/** Until the transaction ends, so that two admins who connect at once make one integration. */
export async function holdLink({ db, access }: Context): Promise<void> {
  await lockUntilCommit(db, 'vanta-link', access.organisationId);
}

export async function saveLink(
  { db, access }: Context,
  link: Omit<VantaLink, 'organisationId' | 'lastSync'>,
): Promise<void> {
  await db
    .insertInto('vantaLink')
    .values({ ...link, organisationId: access.organisationId })
    .onConflict((clash) => clash.column('organisationId').doUpdateSet(link))
    .execute();
}

/** Does nothing if an admin has authorised anew since the link was read. */
export async function patchLink(
  { db, access }: Context,
  { authorisedTime }: VantaLink,
  change: Updateable<Tables['vantaLink']>,
): Promise<void> {
  await db
    .updateTable('vantaLink')
    .set(change)
    .where('organisationId', '=', access.organisationId)
    .where('authorisedTime', '=', authorisedTime)
    .execute();
}

/** Whether Vanta is connected, and no sync is waiting that would carry a change made now. */
export async function awaitsNews({ db, access }: Context): Promise<boolean> {
  const link = await db
    .selectFrom('vantaLink')
    .select('integrationId')
    .where('organisationId', '=', access.organisationId)
    .where(
      // One that is about to start could begin to read before the caller's transaction commits.
      sql<SqlBool>`not exists (select from delivery where integration_id = vanta_link.integration_id
        and attempts = 0 and due_time > now() + interval '1 minute')`,
    )
    .executeTakeFirst();
  return link !== undefined;
}

/** When the next sync is due, or was if it is under way. */
export async function nextSyncTime(
  { db, access }: Context,
  integrationId: number,
): Promise<Date | undefined> {
  const next = await db
    .selectFrom('delivery')
    .select('dueTime')
    .where('organisationId', '=', access.organisationId)
    .where('integrationId', '=', integrationId)
    .where('state', '=', 'PENDING')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  return next?.dueTime;
}

/** Of every organisation. */
export function allLinks(db: Database): Promise<Pick<VantaLink, 'organisationId'>[]> {
  return db.selectFrom('vantaLink').select('organisationId').execute();
}
