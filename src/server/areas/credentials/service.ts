import { createPrivateKey, X509Certificate } from 'node:crypto';
import { hostAsset } from '@/domain/asset';
import {
  CREDENTIAL_LABELS,
  isCredentialFor,
  summariseCredential,
  type Credential,
  type CredentialValues,
} from '@/domain/credential';
import { parseCredential } from '@/domain/credential-input';
import { Refusal } from '@/domain/errors';
import { fold } from '@/domain/fold';
import type { BoundCredential } from '@/domain/ui-rule';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { storable } from '../../db/json';
import type { Page } from '../../db/paging';
import { decryptSecret, encryptSecret } from '../../secrets';
import { limitedText } from '../../text-input';
import * as store from './store';

const MAX_HOSTS = 100;
const MAX_PER_SCAN = 20;
const MAX_SUMMARY_LENGTH = 200;

export interface CredentialRequest {
  name?: string | null;
  hosts?: string[] | null;
  values: unknown;
}

const notFound = (): Refusal =>
  new Refusal('Test credentials not found. They may have been deleted.', 'NOT_FOUND');

function checkPair({ certificate, privateKey }: CredentialValues & { kind: 'certificate' }): void {
  let fits: boolean;
  try {
    fits = new X509Certificate(certificate).checkPrivateKey(createPrivateKey(privateKey));
  } catch {
    throw new Refusal(
      'The certificate or its key is damaged. Paste each whole, with its BEGIN and END lines.',
    );
  }
  if (!fits) throw new Refusal('The private key does not belong to the certificate.');
}

function checkedHosts(typed: string[]): string[] {
  const entries = typed.flatMap((line) => line.split(/[\s,;]+/)).filter(Boolean);
  if (entries.length > MAX_HOSTS) throw new Refusal(`Give at most ${MAX_HOSTS} hosts.`);
  const canonical = entries.map((entry) => {
    const host = /^https?:\/\//i.test(entry) && URL.canParse(entry) ? new URL(entry).hostname : entry;
    return host.startsWith('*.') ? `*.${hostAsset(host.slice(2)).key}` : hostAsset(host).key;
  });
  return [...new Set(canonical)];
}

const summaryOf = (values: CredentialValues): string =>
  storable(summariseCredential(values).slice(0, MAX_SUMMARY_LENGTH));

async function seal(context: Context, request: CredentialRequest): Promise<store.SealedValues> {
  const values = parseCredential(request.values);
  if (values.kind === 'certificate') checkPair(values);
  return {
    kind: values.kind,
    summary: summaryOf(values),
    hosts: checkedHosts(request.hosts ?? []),
    encrypted: await encryptSecret(context, JSON.stringify(values)),
  };
}

export function listCredentials(
  context: Context,
  filter: store.CredentialFilter,
): Promise<Page<store.StoredCredential>> {
  requirePermission(context.access, 'READ');
  return store.listCredentials(context, filter);
}

/** Without a name, one is made up and numbered, so that a pipeline can send the same credentials on each run. */
export function createCredential(
  outer: Context,
  request: CredentialRequest,
): Promise<store.StoredCredential> {
  requirePermission(outer.access, 'WRITE');
  const given = storable(limitedText('The name', request.name ?? '', 100));
  return transact(outer, async (context) => {
    const sealed = await seal(context, request);
    const base =
      given || [CREDENTIAL_LABELS[sealed.kind], sealed.summary.slice(0, 60)].filter(Boolean).join(': ');
    const insert = (name: string): Promise<store.StoredCredential | undefined> =>
      store.insertCredential(context, { ...sealed, name, foldedName: fold(name) });
    const created =
      (await insert(base)) ??
      (given ? undefined : await insert(`${base} #${await store.nextNumber(context)}`));
    if (!created) throw new Refusal(`Test credentials named "${base}" exist already.`, 'CONFLICT');
    await audit(context, 'credential.create', {
      credentialId: created.id,
      name: created.name,
      hosts: created.hosts,
    });
    return created;
  });
}

/**
 * Gives stored credentials with the very same values, if there are any. Those bound to hosts are never compared, since a match
 * would confirm a guess at a secret that the caller cannot otherwise reach.
 */
export async function findOrCreateCredential(
  context: Context,
  request: CredentialRequest,
): Promise<store.StoredCredential> {
  requirePermission(context.access, 'WRITE');
  if (request.name || request.hosts?.length) return createCredential(context, request);
  const values = parseCredential(request.values);
  const lookalikes = await store.unboundLookalikes(context, {
    kind: values.kind,
    summary: summaryOf(values),
  });
  const same = lookalikes.find(
    ({ encrypted }) => decryptSecret(context, encrypted) === JSON.stringify(values),
  );
  return same ?? createCredential(context, request);
}

/** Takes the secret anew with the hosts. Otherwise whoever cannot read it could send it to a host of their own. */
export function replaceCredential(
  outer: Context,
  id: number,
  request: CredentialRequest,
): Promise<store.StoredCredential> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => {
    const replaced = await store.updateCredential(context, id, await seal(context, request));
    if (!replaced) throw notFound();
    if (request.name && request.name.trim() !== replaced.name)
      throw new Refusal('The name cannot change, since findings record it. Create new credentials instead.');
    await audit(context, 'credential.replace', {
      credentialId: id,
      name: replaced.name,
      hosts: replaced.hosts,
    });
    return replaced;
  });
}

export function deleteCredential(outer: Context, id: number): Promise<void> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => {
    const deleted = await store.deleteCredential(context, id);
    if (!deleted) throw notFound();
    await audit(context, 'credential.delete', { credentialId: id, name: deleted.name });
  });
}

async function usable(context: Context, ids: number[], hosts: string[]): Promise<store.StoredCredential[]> {
  if (ids.length === 0) return [];
  if (ids.length > MAX_PER_SCAN) throw new Refusal(`A scan takes at most ${MAX_PER_SCAN} test credentials.`);
  const found = await store.credentialsByIds(context, ids);
  if (found.length < new Set(ids).size) throw notFound();
  for (const { name, hosts: allowed } of found.filter((one) => one.hosts.length > 0)) {
    const stranger = hosts.map((host) => hostAsset(host).key).find((host) => !isCredentialFor(allowed, host));
    if (stranger)
      throw new Refusal(
        `The test credentials "${name}" are only for ${allowed.join(', ')}, not for ${stranger}.`,
      );
  }
  return found;
}

/** Refuses unless all exist, and may be sent to each of the hosts. */
export async function requireCredentials(context: Context, ids: number[], hosts: string[]): Promise<void> {
  await usable(context, ids, hosts);
}

/** Those that exist. */
export function findCredentials(context: Context, ids: number[]): Promise<store.StoredCredential[]> {
  requirePermission(context.access, 'READ');
  return store.credentialsByIds(context, ids);
}

function opened(context: Context, { name, encrypted }: store.StoredCredential): Credential {
  return { ...(JSON.parse(decryptSecret(context, encrypted)) as CredentialValues), label: name };
}

/** For a rule in a plan, in the order of the ids. Whatever types one must keep to its hosts. */
export async function openBoundCredentials(context: Context, ids: number[]): Promise<BoundCredential[]> {
  const found = ids.length > 0 ? await store.credentialsByIds(context, ids) : [];
  if (found.length < new Set(ids).size) throw notFound();
  return found
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((stored) => ({ ...opened(context, stored), hosts: stored.hosts }));
}

/** For a scan's plan alone. Nothing else may see the values. */
export async function openCredentials(
  context: Context,
  ids: number[],
  hosts: string[],
): Promise<Credential[]> {
  return (await usable(context, ids, hosts)).map((stored) => opened(context, stored));
}
