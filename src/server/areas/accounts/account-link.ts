import { sql } from 'kysely';
import { linkPath, type LinkPurpose } from '@/domain/account';
import { Refusal } from '@/domain/errors';
import { HOUR_MS } from '@/domain/time-zone';
import type { Context } from '../../context';
import type { AccountLink } from './account-tables';
import { hashSecret, newSecret } from './credentials';

export const LINK_HOURS = { activation: 72, mailedReset: 1, copiedReset: 24 };

const REMEDIES: Record<LinkPurpose, string> = {
  ACTIVATE: 'Register again to get a new one.',
  RESET: 'Ask for a new one.',
};

type NewLink = Pick<AccountLink, 'purpose' | 'email'> &
  Partial<Pick<AccountLink, 'registrationId' | 'issuerId'>>;

/** Resolves to the link's address. Only a hash of its token is kept. */
export async function issueLink({ db, platform }: Context, link: NewLink, hours: number): Promise<string> {
  const token = newSecret();
  const expiryTime = new Date(Date.now() + hours * HOUR_MS);
  await db
    .insertInto('accountLink')
    .values({ ...link, hash: hashSecret(token), expiryTime })
    .execute();
  return platform.publicUrl + linkPath(link.purpose, token);
}

/** Refuses, with the reason, a link that no longer works. */
export async function openLink({ db }: Context, purpose: LinkPurpose, token: string): Promise<AccountLink> {
  const link = await db
    .selectFrom('accountLink')
    .selectAll()
    .where('hash', '=', hashSecret(token.trim()))
    .where('purpose', '=', purpose)
    .executeTakeFirst();
  if (!link) throw new Refusal('This link is not valid. Check that all of it was copied.', 'NOT_FOUND');
  if (link.isUsed) throw new Refusal('This link was already used.', 'CONFLICT');
  if (link.expiryTime < new Date()) throw new Refusal(`This link has expired. ${REMEDIES[purpose]}`);
  return link;
}

export async function expireLinks({ db }: Context, email: string): Promise<void> {
  await db
    .updateTable('accountLink')
    .set({ expiryTime: sql`least(expiry_time, ${new Date(Date.now() - 1)})` })
    .where('email', '=', email)
    .execute();
}

/** Uses the link up, and with it every other link of its address. */
export async function spendLink(context: Context, { hash, email }: AccountLink): Promise<void> {
  const spent = await context.db
    .updateTable('accountLink')
    .set({ isUsed: true })
    .where('hash', '=', hash)
    .where('isUsed', '=', false)
    .where('expiryTime', '>', new Date())
    .executeTakeFirst();
  if (!spent.numUpdatedRows) throw new Refusal('This link was already used.', 'CONFLICT');
  await expireLinks(context, email);
}
