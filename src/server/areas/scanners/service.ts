import { Refusal } from '@/domain/errors';
import { MAX_SCANNER_NAME_LENGTH, MAX_SCANNERS } from '@/domain/scanner';
import { requirePermission, requirePerson } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import type { Page, Paging } from '../../db/paging';
import { wakeJob } from '../../queue/jobs';
import { requiredText } from '../../text-input';
import { newKey } from '../accounts/credentials';
import { checkedZone } from '../assets/details';
import { remoteScanJob } from '../scans/events';
import { voidAttempts, waitingScans } from './attempt-store';
import * as store from './store';
import type { Scanner } from './tables';

export interface KeyedScanner {
  scanner: Scanner;
  key: string;
}

export function listScanners(context: Context, paging: Paging): Promise<Page<Scanner>> {
  requirePermission(context.access, 'READ');
  return store.pageOfScanners(context, paging);
}

export async function getScanner(context: Context, id: number): Promise<Scanner> {
  requirePermission(context.access, 'READ');
  const scanner = await store.findScanner(context, id);
  if (!scanner) throw new Refusal('Scanner not found', 'NOT_FOUND');
  return scanner;
}

/** A scanner is handed test credentials, so an API key cannot make one that outlives it. */
export function createScanner(outer: Context, input: { name: string; zone: string }): Promise<KeyedScanner> {
  requirePermission(outer.access, 'ADMIN');
  requirePerson(outer.access);
  const name = requiredText('A name', input.name, MAX_SCANNER_NAME_LENGTH).replace(/\s+/g, ' ');
  const zone = checkedZone(input.zone);
  return transact(outer, async (context) => {
    await store.lockScannerList(context);
    const others = await store.scannersInForce(context);
    if (others.length >= MAX_SCANNERS)
      throw new Refusal(`An organisation may have ${MAX_SCANNERS} scanners. Revoke one first.`, 'CONFLICT');
    if (others.some((other) => other.name.toLowerCase() === name.toLowerCase()))
      throw new Refusal(`There is a scanner named "${name}" already.`, 'CONFLICT');
    const { key, prefix, hash } = newKey('gls');
    const scanner = await store.insertScanner(context, { name, zone, prefix, hash });
    await audit(context, 'scanner.create', { scannerId: scanner.id, name, zone, prefix });
    return { scanner, key };
  });
}

/** The old key ends at once, and the scans claimed with it start over. */
export function rotateScannerKey(outer: Context, id: number): Promise<KeyedScanner> {
  requirePermission(outer.access, 'ADMIN');
  requirePerson(outer.access);
  return transact(outer, async (context) => {
    const { name, revokedTime } = await getScanner(context, id);
    if (revokedTime) throw new Refusal('This scanner was revoked. Add a new one.', 'CONFLICT');
    const { key, prefix, hash } = newKey('gls');
    const scanner = await store.patchScanner(context, id, { prefix, hash });
    await voidAttempts(context, id);
    await audit(context, 'scanner.rotate', { scannerId: id, name, prefix });
    return { scanner, key };
  });
}

export function revokeScanner(outer: Context, id: number): Promise<Scanner> {
  requirePermission(outer.access, 'ADMIN');
  return transact(outer, async (context) => {
    const scanner = await getScanner(context, id);
    if (scanner.revokedTime) return scanner;
    await voidAttempts(context, id);
    // It may have been the last of its zone.
    const whole = { id, zone: scanner.zone, others: [], leavesApps: false };
    for (const { jobId } of await waitingScans(context, whole))
      if (jobId) await wakeJob(context, remoteScanJob, jobId);
    await audit(context, 'scanner.revoke', { scannerId: id, name: scanner.name, zone: scanner.zone });
    return store.patchScanner(context, id, { revokedTime: new Date() });
  });
}
