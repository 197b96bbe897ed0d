import { Refusal } from '@/domain/errors';
import { INVITATION_DAYS } from '@/domain/organisation';
import { ROLE_LABELS, type Role } from '@/domain/roles';
import { DAY_MS } from '@/domain/time-zone';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { canSendMail } from '../../mail';
import { enqueue } from '../../queue/jobs';
import { encryptSecret } from '../../secrets';
import { findAccountByEmail } from './account-store';
import { hashSecret, newSecret, parseEmail } from './credentials';
import { invitationUrl, mailInvitation } from './invitation-mail';
import * as store from './invitation-store';
import { changeMembers, grantsFor, roleNamed } from './member-service';
import { listMembers, lockMembers, saveMembership, setUnopened, takeInvitation } from './organisation-store';
import type { Member } from './tables';
import { throttle } from './throttle';

const MAIL_RATE = { count: 200, minutes: 60 };

export interface Addition {
  message: string;
  /** For an address with no account yet: the link with which it registers. It is shown only this once. */
  invitationUrl?: string;
}

type Terms = Pick<store.Invitation, 'email' | 'role' | 'ownerIds'>;

async function admit(context: Context, members: Member[], terms: Terms, action: string): Promise<Addition> {
  const { email, role, ownerIds } = terms;
  if (members.some((member) => member.email === email))
    throw new Refusal(`${email} is a member already.`, 'CONFLICT');
  const account = await findAccountByEmail(context, email);
  await audit(context, account ? 'member.add' : action, { email, role, ownerIds });
  if (account) {
    await saveMembership(context, account.id, role, ownerIds);
    await setUnopened(context, account.id, true);
    await store.deleteInvitation(context, email);
    return { message: `${email} was added as ${ROLE_LABELS[role]}.` };
  }
  const token = newSecret();
  const expiryTime = new Date(Date.now() + INVITATION_DAYS * DAY_MS);
  await store.saveInvitation(context, { email, role, ownerIds, hash: hashSecret(token), expiryTime });
  const mailed = canSendMail(context);
  if (mailed) {
    await throttle(context, `invite ${context.access.organisationId}`, MAIL_RATE);
    await enqueue(context, mailInvitation, { encryptedToken: await encryptSecret(context, token) });
  }
  const lead = mailed
    ? `The invitation link is on its way to ${email}.`
    : `Send ${email} the invitation link.`;
  return {
    message: `${lead} It works once, within ${INVITATION_DAYS} days.`,
    invitationUrl: invitationUrl(context, token, email),
  };
}

export function addMember(
  outer: Context,
  organisationId: number,
  typed: { email: string; role: string; ownerIds?: number[] | null },
): Promise<Addition> {
  return changeMembers(outer, organisationId, async (context, members) => {
    requirePermission(context.access, 'ADMIN');
    const email = parseEmail(typed.email);
    const role = roleNamed(typed.role);
    const ownerIds = await grantsFor(context, role, typed.ownerIds);
    return admit(context, members, { email, role, ownerIds }, 'member.invite');
  });
}

export function listInvitations(context: Context): Promise<store.Invitation[]> {
  requirePermission(context.access, 'ADMIN');
  return store.listInvitations(context);
}

function changeInvitation<T>(
  outer: Context,
  id: number,
  change: (context: Context, invitation: store.Invitation) => Promise<T>,
): Promise<T> {
  requirePermission(outer.access, 'ADMIN');
  return transact(outer, async (context) => {
    await lockMembers(context);
    const invitation = await store.findInvitation(context, id);
    if (!invitation) throw new Refusal('Invitation not found', 'NOT_FOUND');
    return change(context, invitation);
  });
}

/** The earlier link stops working. An address that has an account by now joins at once. */
export function resendInvitation(outer: Context, id: number): Promise<Addition> {
  return changeInvitation(outer, id, async (context, invitation) =>
    admit(context, await listMembers(context), invitation, 'invitation.resend'),
  );
}

export function revokeInvitation(outer: Context, id: number): Promise<void> {
  return changeInvitation(outer, id, async (context, { email }) => {
    await store.deleteInvitation(context, email);
    await audit(context, 'invitation.revoke', { email });
  });
}

export interface InvitationLink {
  state: 'OPEN' | 'EXPIRED' | 'GONE';
  offer?: { organisationName: string; email: string; role: Role; hasAccount: boolean };
}

/** Only a link that works tells anything of its organisation. */
export async function readInvitationLink(context: Context, token: string): Promise<InvitationLink> {
  const invitation = await store.findInvitationByHash(context, hashSecret(token));
  if (!invitation || invitation.archivedTime) return { state: 'GONE' };
  if (invitation.expiryTime <= new Date()) return { state: 'EXPIRED' };
  const { organisationName, email, role } = invitation;
  const hasAccount = (await findAccountByEmail(context, email)) !== undefined;
  return { state: 'OPEN', offer: { organisationName, email, role, hasAccount } };
}

/** For an address that got an account after it was invited. It signs nobody in. */
export function acceptInvitation(outer: Context, token: string): Promise<number> {
  return transact(outer, async (guest) => {
    const invitation = await takeInvitation(guest, hashSecret(token));
    if (!invitation)
      throw new Refusal('This invitation has expired or was already used. Ask for a new link.');
    const { organisationId, email, role, ownerIds } = invitation;
    const account = await findAccountByEmail(guest, email);
    if (!account) throw new Refusal(`${email} has no account yet. Create one with the link.`);
    const context = { ...guest, access: { organisationId, userId: account.id, role: null, ownerIds: [] } };
    await lockMembers(context);
    if ((await listMembers(context)).some(({ id }) => id === account.id)) return organisationId;
    await saveMembership(context, account.id, role, ownerIds);
    await audit(context, 'invitation.accept', { email, role, ownerIds });
    return organisationId;
  });
}
