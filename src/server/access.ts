import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { BARRIER_MESSAGES, type Barrier } from '@/domain/barrier';
import { Refusal } from '@/domain/errors';
import { holds, ROLE_LABELS, type Permission, type Role } from '@/domain/roles';

/** On whose behalf code runs, and so which rows it may touch. Every store function is given one. */
export interface Access {
  organisationId: number;
  /** Null when Glacis acts by itself, and for a guest. */
  userId: number | null;
  /** Null for someone who is not a member; `organisationId` then matches no row. */
  role: Role | null;
  /** The owners whose assets may be seen. Null means all assets, those without an owner too. */
  ownerIds: number[] | null;
  /**
   * The caller holds an API key, or came through the organisation's identity provider. They reach no other
   * organisation, and have no say over the account.
   */
  confined?: boolean;
  /** The caller holds a browser extension's token, which has no say over the account or the server either. */
  extension?: boolean;
  /** The key that the caller holds. `userId` is then the key's own account, which is nobody's. */
  apiKeyId?: number;
  /** The organisation asked for, when its sign-in policy leaves the member with no role. */
  barred?: { organisationId: number; barrier: Barrier };
}

export const NO_ORGANISATION = 0;

export const GUEST: Access = { organisationId: NO_ORGANISATION, userId: null, role: null, ownerIds: [] };

export function systemAccess(organisationId: number): Access {
  return { organisationId, userId: null, role: 'ADMIN', ownerIds: null };
}

export function can({ role }: Access, permission: Permission): boolean {
  return role !== null && holds(role, permission);
}

export function requirePermission(access: Access, permission: Permission): void {
  if (can(access, permission)) return;
  if (access.barred) throw new Refusal(BARRIER_MESSAGES[access.barred.barrier], 'FORBIDDEN');
  throw new Refusal(
    access.role
      ? `Your role (${ROLE_LABELS[access.role]}) does not allow this. Ask an admin of the organisation.`
      : 'You are not a member of this organisation.',
    'FORBIDDEN',
  );
}

/** For what all owners share. */
export function requireOverAllOwners(access: Access, permission: Permission): void {
  requirePermission(access, permission);
  if (access.ownerIds)
    throw new Refusal('Your access is limited to some owners, which does not allow this.', 'FORBIDDEN');
}

export function requireUser({ userId }: Access): number {
  if (userId === null) throw new Refusal('Log in first.', 'UNAUTHENTICATED');
  return userId;
}

/** For what an API key may not do in any role. */
export function requirePerson(access: Access): number {
  if (access.apiKeyId) throw new Refusal('An API key cannot do this. Log in to the portal.', 'FORBIDDEN');
  return requireUser(access);
}

/** For what reaches past one organisation, such as the password or the list of signed-in browsers. */
export function requireAccountHolder(access: Access): number {
  if (access.confined || access.extension)
    throw new Refusal('Log in with your password to do this.', 'FORBIDDEN');
  return requireUser(access);
}

/** The condition under which a row is visible. Its table has an `organisation_id` and an `owner_id`. */
export function visible({ organisationId, ownerIds }: Access, table: string): RawBuilder<SqlBool> {
  const ours = sql<SqlBool>`${sql.ref(`${table}.organisationId`)} = ${organisationId}`;
  return ownerIds ? sql`(${ours} and ${sql.ref(`${table}.ownerId`)} = any(${ownerIds}))` : ours;
}
