// Who is calling, how it fares, and whom to tell when it stays away.
import { z } from 'zod';
import { Refusal } from '@/domain/errors';
import { scannerPath, versionMismatch, type ScannerHealth } from '@/domain/scanner';
import { KEY_SCHEME } from '@/scan/scanner-protocol';
import { systemAccess } from '../../access';
import { contextFor, transact, type Context, type Platform } from '../../context';
import { json, storable } from '../../db/json';
import type { Schedule } from '../../queue/definition';
import { eachApart } from '../../queue/each-apart';
import { hashSecret } from '../accounts/credentials';
import { readersOf } from '../accounts/member-service';
import { notify, type Notice } from '../notifications/service';
import { sweepBatches } from './attempt-store';
import { SERVER_VERSION, stateOf } from './state';
import * as store from './store';
import type { Scanner } from './tables';

const WRITE_EVERY_MS = 10_000;

const text = z.string().max(255);
const amount = z.number().min(0).max(Number.MAX_SAFE_INTEGER);

export const healthShape: z.ZodType<ScannerHealth> = z.object({
  host: text,
  platform: text,
  cpuCount: z.int32().min(0),
  cpuPercent: z.number().min(0).max(100),
  memoryBytes: amount,
  freeMemoryBytes: amount,
  diskBytes: amount,
  freeDiskBytes: amount,
  allowedRanges: z.array(text).max(1000),
  dnsServer: text.optional(),
  hasChromium: z.boolean(),
  devices: z.array(text).max(100),
  maxScans: z.int32().min(1),
});

export interface Caller {
  scanner: Scanner;
  /** Glacis itself, in the scanner's organisation. Only this area's routes are given it. */
  context: Context;
}

export async function authenticateScanner(platform: Platform, authorization = ''): Promise<Caller> {
  const [scheme, key = ''] = authorization.split(' ');
  const scanner =
    scheme === KEY_SCHEME ? await store.findScannerByHash(platform, hashSecret(key)) : undefined;
  if (!scanner)
    throw new Refusal(
      'This scanner key is not known. Check that it was copied whole, and has not been rotated.',
      'UNAUTHENTICATED',
    );
  if (scanner.revokedTime) throw new Refusal('This scanner was revoked.', 'UNAUTHENTICATED');
  if (scanner.archivedTime) throw new Refusal('The organisation of this scanner is archived.', 'FORBIDDEN');
  return { scanner, context: contextFor(platform, systemAccess(scanner.organisationId)) };
}

async function tellAdmins(context: Context, { id }: Scanner, notice: Omit<Notice, 'path'>): Promise<void> {
  const admins = (await readersOf(context, 'ADMIN', null)).map((admin) => admin.id);
  await notify(context, admins, { ...notice, path: scannerPath(id), email: true });
}

export async function recordPresence(
  { context: outer, scanner }: Caller,
  version: string,
  health?: ScannerHealth,
): Promise<void> {
  const now = new Date();
  const isFresh = scanner.seenTime && now.getTime() - scanner.seenTime.getTime() < WRITE_EVERY_MS;
  const isSame = scanner.version === version && scanner.health?.devices.length === health?.devices.length;
  if (isFresh && isSame) return;
  await transact(outer, async (context) => {
    const before = await store.findScanner(context, scanner.id);
    const isFit = version === SERVER_VERSION;
    await store.patchScanner(context, scanner.id, {
      version: storable(version),
      health: health ? json(health) : null,
      seenTime: now,
      ...(isFit && { awaitedTime: now, isMissed: false }),
    });
    if (isFit && before?.isMissed)
      await tellAdmins(context, scanner, { level: 'info', message: `Scanner back online: ${scanner.name}.` });
  });
}

async function announceAbsence(context: Context, id: number): Promise<void> {
  const scanner = await store.findScanner(context, id);
  if (!scanner || scanner.isMissed || stateOf(scanner) === 'ONLINE') return;
  const { name, zone, version } = await store.patchScanner(context, id, { isMissed: true });
  const message =
    stateOf(scanner) === 'WRONG_VERSION'
      ? `Scanner of another version: ${name}. ${versionMismatch(version ?? '', SERVER_VERSION)}`
      : `Scanner offline: ${name}, of the network zone "${zone}".`;
  await tellAdmins(context, scanner, { level: 'warning', message });
}

export const watchScanners: Schedule = {
  name: 'watch-scanners',
  cron: '* * * * *',
  async run(platform) {
    await sweepBatches(platform);
    await eachApart(platform, await store.newlyMissed(platform), (outer, { id }) =>
      transact(outer, (context) => announceAbsence(context, id)),
    );
  },
};
