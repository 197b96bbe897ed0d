// The switch that stops all of an organisation's scans.
import { Refusal } from '@/domain/errors';
import { can, requirePermission } from '../../access';
import { audit } from '../../audit';
import { asSystem, transact, type Context } from '../../context';
import { limitedText } from '../../text-input';
import { halt } from './end-service';
import * as store from './safety-store';
import { getScan, lockJobOfScan } from './scan-store';
import type { ScanStop } from './tables';

const NOTICE = 'All scans of the organisation were stopped.';

export async function getStop(context: Context): Promise<ScanStop | undefined> {
  requirePermission(context.access, 'ATTACK_SURFACE_READ');
  return store.findStop(context);
}

/** In the caller's transaction. Returns the ids of the scans that it stopped. */
export async function haltAll(context: Context, notice: string): Promise<number[]> {
  const system = asSystem(context);
  const scanIds: number[] = [];
  for (const { id } of await store.activeScans(context)) {
    await lockJobOfScan(system, id);
    const scan = await getScan(system, id);
    // One that is saving its results contacts nothing any more.
    if (!scan.landing && (await halt(system, scan, notice)).progress === 'stopped') scanIds.push(id);
  }
  return scanIds;
}

/** Whoever may start any scan may stop them all. Only an admin allows them again. */
export function stopAllScans(outer: Context, typedReason: string): Promise<number> {
  requirePermission(outer.access, 'WRITE');
  if (outer.access.ownerIds && !can(outer.access, 'ADMIN'))
    throw new Refusal('You see only some owners. Stop their scans one by one, or ask an admin.', 'FORBIDDEN');
  const reason = limitedText('The reason', typedReason, 500);
  return transact(outer, async (context) => {
    await store.insertStop(context, reason);
    const scanIds = await haltAll(context, NOTICE);
    await audit(context, 'scan.stop-all', { reason, scanIds });
    return scanIds.length;
  });
}

/** The scans that were stopped stay stopped. */
export function allowScans(outer: Context): Promise<void> {
  requirePermission(outer.access, 'ADMIN');
  return transact(outer, async (context) => {
    await store.deleteStop(context);
    await audit(context, 'scan.allow-all');
  });
}
