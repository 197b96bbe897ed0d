import { Refusal } from '@/domain/errors';
import { holds, parseRole, ROLE_LABELS, type Permission, type Role } from '@/domain/roles';
import { requirePermission, requireUser } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { findAccountByEmail } from './account-store';
import { hashSecret, newSecret, parseEmail } from './credentials';
import { existingOwnerIds } from './grant-store';
import { enterOrganisation } from './organisation-service';
import * as store from './organisation-store';
import type { Member } from './tables';

const INVITATION_DAYS = 7;

export function listMembers(context: Context): Promise<Member[]> {
  requirePermission(context.access, 'ATTACK_SURFACE_READ');
  return store.listMembers(context);
}

/** The members who can see whatever an author's rule or monitor reaches. */
export async function readersOf(
  context: Context,
  permission: Permission,
  authorId: number | null,
): Promise<Member[]> {
  return (await listMembers(context)).filter(
    ({ id, role, ownerIds }) => holds(role, permission) && (!ownerIds || id === authorId),
  );
}

function roleNamed(text: string): Role {
  const role = parseRole(text);
  if (!role)
    throw new Refusal(`"${text}" is not a role. Choose from: ${Object.values(ROLE_LABELS).join(', ')}.`);
  return role;
}

/** Runs a change of the members, and undoes it if it would leave no Admin. */
function changeMembers<T>(
  outer: Context,
  organisationId: number,
  change: (context: Context, members: Member[]) => Promise<T>,
): Promise<T> {
  return transact(outer, async (inside) => {
    const context = await enterOrganisation(inside, organisationId);
    await store.lockMembers(context);
    const result = await change(context, await store.listMembers(context));
    if (!(await store.listMembers(context)).some(({ role }) => role === 'ADMIN')) {
      throw new Refusal('An organisation needs an admin. Make another member Admin first.', 'CONFLICT');
    }
    return result;
  });
}

function memberWithId(members: Member[], userId: number): Member {
  const member = members.find(({ id }) => id === userId);
  if (!member) throw new Refusal('Member not found', 'NOT_FOUND');
  return member;
}

export interface Addition {
  message: string;
  /** For an address with no account yet: the link with which it registers. It is shown only this once. */
  invitationUrl?: string;
}

export function addMember(
  outer: Context,
  organisationId: number,
  typedEmail: string,
  roleName: string,
): Promise<Addition> {
  return changeMembers(outer, organisationId, async (context, members) => {
    requirePermission(context.access, 'ADMIN');
    const email = parseEmail(typedEmail);
    const role = roleNamed(roleName);
    if (members.some((member) => member.email === email))
      throw new Refusal(`${email} is a member already.`, 'CONFLICT');
    const account = await findAccountByEmail(context, email);
    await audit(context, account ? 'member.add' : 'member.invite', { email, role });
    if (account) {
      await store.saveMembership(context, account.id, role);
      return { message: `${email} was added as ${ROLE_LABELS[role]}.` };
    }
    const invitation = newSecret();
    const expiryTime = new Date(Date.now() + INVITATION_DAYS * 86_400_000);
    await store.saveInvitation(context, { email, role, hash: hashSecret(invitation), expiryTime });
    return {
      message: `Send ${email} the invitation link. It works once, within ${INVITATION_DAYS} days.`,
      invitationUrl: `${context.platform.publicUrl}/account/new?${new URLSearchParams({ invitation, email })}`,
    };
  });
}

/** Widens an access from the owners granted to those and all below them. */
export async function withOwnersBelow(context: Context): Promise<Context> {
  const { access } = context;
  if (!access.ownerIds?.length) return context;
  return {
    ...context,
    access: { ...access, ownerIds: await existingOwnerIds(context, access.ownerIds, true) },
  };
}

/** Left out, the grants stay. An empty list lifts the limit, except an auditor's. */
async function grantsFor(
  context: Context,
  member: Member,
  role: Role,
  ownerIds?: number[] | null,
): Promise<number[] | null> {
  if (role === 'ADMIN' && ownerIds?.length)
    throw new Refusal('An admin sees every asset, so cannot be limited to some owners.');
  if (role === 'ADMIN') return null;
  if (ownerIds === undefined) return member.ownerIds?.length ? member.ownerIds : null;
  if (!ownerIds?.length) return null;
  const found = await existingOwnerIds(context, ownerIds, false);
  if (found.length < new Set(ownerIds).size) throw new Refusal('Owner not found', 'NOT_FOUND');
  return found;
}

export function changeRole(
  outer: Context,
  organisationId: number,
  userId: number,
  roleName: string,
  ownerIds?: number[] | null,
): Promise<string> {
  return changeMembers(outer, organisationId, async (context, members) => {
    requirePermission(context.access, 'ADMIN');
    const member = memberWithId(members, userId);
    const { email } = member;
    const role = roleNamed(roleName);
    const granted = await grantsFor(context, member, role, ownerIds);
    await store.saveMembership(context, userId, role, granted);
    await audit(context, 'member.change', { email, role, ownerIds: granted });
    return `${email} is now ${ROLE_LABELS[role]}.`;
  });
}

export function removeMembers(outer: Context, organisationId: number, userIds: number[]): Promise<void> {
  return changeMembers(outer, organisationId, async (context, members) => {
    requirePermission(context.access, 'ADMIN');
    for (const userId of userIds) {
      await audit(context, 'member.remove', { email: memberWithId(members, userId).email });
      await store.deleteMembership(context, userId);
    }
  });
}

export function leaveOrganisation(outer: Context, organisationId: number): Promise<void> {
  return changeMembers(outer, organisationId, async (context) => {
    await store.deleteMembership(context, requireUser(context.access));
    await audit(context, 'member.leave');
  });
}
