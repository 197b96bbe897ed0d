// What every reader of a scan's app or records asks first, so that what retention removed never reads as empty.
import { sql } from 'kysely';
import { Refusal } from '@/domain/errors';
import { appPruned, recordsPruned } from '@/domain/retention';
import { dayOf } from '@/domain/time-zone';
import type { Scan } from '../tables';

/** The SHA-256 of the file that `scan` has, or had until it was pruned. */
export const SCANNED_HASH = sql<string>`coalesce(scan.pruned_hash, (select hash from file where file.id = scan.file_id))`;

export function requireAppKept({ id, appPrunedTime }: Scan): void {
  if (appPrunedTime) throw new Refusal(appPruned(dayOf(appPrunedTime), `scan ${id}`), 'GONE');
}

export function requireRecordsKept({ id, recordsPrunedTime }: Scan, advice = ''): void {
  if (recordsPrunedTime)
    throw new Refusal(`${recordsPruned(dayOf(recordsPrunedTime), `scan ${id}`)} ${advice}`.trim(), 'GONE');
}

/** The id under which the scan's records are read. */
export function recordsOf(scan: Scan): number {
  requireRecordsKept(scan);
  return scan.id;
}
