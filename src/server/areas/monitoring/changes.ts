// What counts as news about one asset in one run.
import { describeRecord, type AssetRecord } from '@/domain/asset-records';
import type { TargetState } from '@/domain/monitor';
import type { ScanProgress } from '@/domain/scan';
import { counted } from '@/domain/wording';
import type { Verdict } from './tables';

const RECORDS_NAMED = 3;

export interface ScanResult {
  /** Null once the scan is deleted. */
  progress: ScanProgress | null;
  error: string | null;
  waitTime: Date | null;
  createdCount: number;
  verifiedCount: number;
  reopenedCount: number;
  live: boolean | null;
  /** Null for a first look, which has nothing to differ from. */
  records: AssetRecord[] | null;
}

export const WAITING: Verdict = { state: 'WAITING', reason: null, changes: [], worse: false };

/** Trouble is news only when it starts. */
export function troubled(
  state: 'FAILED' | 'SKIPPED',
  reason: string,
  before: TargetState | undefined,
): Verdict {
  const isNew = state !== before;
  const change = state === 'FAILED' ? 'its scan fails' : 'cannot be scanned';
  return { state, reason, changes: isNew ? [change] : [], worse: isNew };
}

function recordChanges(records: AssetRecord[], status: 'ADDED' | 'REMOVED'): string[] {
  const names = records
    .filter(({ historyStatus, type }) => historyStatus === status && type !== 'screenshot')
    .map((record) => describeRecord(record).slice(0, 100));
  const more = names.length > RECORDS_NAMED ? ` and ${names.length - RECORDS_NAMED} more` : '';
  return names.length > 0
    ? [`${status.toLowerCase()} ${names.slice(0, RECORDS_NAMED).join(', ')}${more}`]
    : [];
}

export function verdictOf(scan: ScanResult, before: TargetState | undefined): Verdict {
  if (scan.progress === 'error') return troubled('FAILED', scan.error ?? 'The scan failed.', before);
  if (scan.progress !== 'done')
    return { ...WAITING, state: 'STOPPED', reason: 'Its scan was stopped or deleted.' };
  if (scan.live === false) return troubled('FAILED', 'It gave no answer.', before);
  const { createdCount, reopenedCount, verifiedCount } = scan;
  const changes = [
    before === 'FAILED' && 'its scan works again',
    createdCount > 0 && counted(createdCount, 'new finding'),
    reopenedCount > 0 && `${counted(reopenedCount, 'finding')} back`,
    verifiedCount > 0 && `${counted(verifiedCount, 'finding')} fixed`,
    ...recordChanges(scan.records ?? [], 'ADDED'),
    ...recordChanges(scan.records ?? [], 'REMOVED'),
  ].filter((change) => change !== false);
  return { state: 'DONE', reason: null, changes, worse: createdCount + reopenedCount > 0 };
}
