import type { ScanRoute } from '@/domain/scanner';
import type { EventType } from '../../queue/definition';
import type { JobType } from '../../queue/jobs';

export interface AboutScan {
  scanId: number;
}

export const runScanJob: JobType<AboutScan> = { name: 'scan.run', lane: 'scans' };
/** A scanner claims it. A worker only says what it waits for, so it needs no slot among the scans. */
export const remoteScanJob: JobType<AboutScan> = { name: 'scan.remote', lane: 'events' };
export const importScanJob: JobType<AboutScan> = { name: 'scan.import', lane: 'tasks' };
export const applyScanJob: JobType<AboutScan> = { name: 'scan.apply', lane: 'events' };

export const jobTypeOf = ({ zone }: ScanRoute): JobType<AboutScan> =>
  zone === undefined ? runScanJob : remoteScanJob;

/** The scan's findings are stored and its verdicts made. Whoever keeps tickets calls `finishScan` after this. */
export const findingsApplied: EventType<AboutScan> = { name: 'scan.findings-applied' };

/** The scan is done or has failed. */
export const scanEnded: EventType<AboutScan> = { name: 'scan.ended' };

/** Exceptions on these findings have run out. */
export const dismissalsExpired: EventType<{ findingIds: number[] }> = { name: 'finding.dismissals-expired' };

/** One of the app's builds was released, retired or set back. */
export const buildMarked: EventType<{ assetId: number }> = { name: 'build.marked' };

/** Someone entered a finding by hand. */
export const findingAdded: EventType<{ findingId: number; assetId: number }> = { name: 'finding.added' };
