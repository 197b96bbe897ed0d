import { MAX_ACTIVE_KEYS, MAX_KEY_NAME_LENGTH } from '@/domain/api-key';
import { Refusal } from '@/domain/errors';
import type { Role } from '@/domain/roles';
import { requirePermission, requirePerson } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import type { Page } from '../../db/paging';
import { requireFeature } from '../../entitlement';
import { limitedText } from '../../text-input';
import { newKey } from '../accounts/credentials';
import { grantsFor, holdMembers } from '../accounts/member-service';
import * as store from './store';
import type { ApiKey } from './tables';

/** `glk_` and ten hexadecimal digits. */
const PREFIX_LENGTH = 14;

export interface KeyRequest {
  name?: string | null;
  role?: Role | null;
  ownerIds?: number[] | null;
  expiryDate?: Date | null;
}

export interface MadeKey {
  apiKey: ApiKey;
  secretKey: string;
}

/** Someone may paste a whole key to find its row. */
export function listKeys(context: Context, filter: store.KeyFilter): Promise<Page<ApiKey>> {
  requirePermission(context.access, 'ADMIN');
  return store.listKeys(context, { ...filter, prefix: filter.prefix?.trim().slice(0, PREFIX_LENGTH) });
}

/** A key cannot make another, or it would outlive its own revocation. */
export function createKey(outer: Context, request: KeyRequest): Promise<MadeKey> {
  requirePermission(outer.access, 'ADMIN');
  const makerId = requirePerson(outer.access);
  const name = limitedText('The name', request.name ?? '', MAX_KEY_NAME_LENGTH).replace(/\s+/g, ' ');
  const role = request.role ?? 'USER';
  if (role === 'ATTACK_SURFACE_AUDITOR' && !request.ownerIds?.length)
    throw new Refusal('An auditor sees only the owners granted. Choose at least one.');
  const expiryTime = request.expiryDate ?? null;
  if (expiryTime && expiryTime <= new Date()) throw new Refusal('The expiry date must be in the future.');

  return transact(outer, async (context) => {
    await holdMembers(context);
    if ((await store.countKeysInForce(context)) >= MAX_ACTIVE_KEYS) {
      throw new Refusal(
        `An organisation may have ${MAX_ACTIVE_KEYS} active keys. Revoke one first.`,
        'CONFLICT',
      );
    }
    const ownerIds = await grantsFor(context, role, request.ownerIds);
    const { key: secretKey, prefix, hash } = newKey('glk');
    const terms = { name, prefix, role, ownerIds, expiryTime };
    const apiKey = await store.insertKey(context, { ...terms, makerId, hash });
    await audit(context, 'api-key.create', terms);
    return { apiKey, secretKey };
  });
}

/** The key of a CI system's page. It has the least role that can start a scan. */
export async function createPipelineKey(
  context: Context,
  request: Omit<KeyRequest, 'role'>,
): Promise<MadeKey> {
  requirePermission(context.access, 'ADMIN');
  await requireFeature(context, 'CI_CD');
  return createKey(context, { ...request, role: 'USER' });
}

export function revokeKey(outer: Context, id: number): Promise<void> {
  requirePermission(outer.access, 'ADMIN');
  return transact(outer, async (context) => {
    const key = await store.lockKey(context, id);
    if (!key) throw new Refusal('API key not found', 'NOT_FOUND');
    if (key.revokedTime) return;
    await store.stampKey(context, id, 'revokedTime');
    await audit(context, 'api-key.revoke', { name: key.name, prefix: key.prefix });
  });
}
