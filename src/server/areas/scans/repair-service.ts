// What staff can do for a scan that failed or is stuck. Call each in a transaction, as Glacis in its organisation.
import { Refusal } from '@/domain/errors';
import { audit } from '../../audit';
import type { Context } from '../../context';
import { enqueue, requeueJob } from '../../queue/jobs';
import { applyScanJob } from './events';
import { admitWaitingScans } from './landing-service';
import { lockLandings } from './landing-store';
import { requireAppKept, requireRecordsKept } from './retention/pruned';
import { getScan, lockJobOfScan, updateScan } from './scan-store';

export { lockJobOfScan };

/** A failed landing has lost its staged findings, so it too starts from the beginning. */
export async function restartScan(context: Context, scanId: number): Promise<void> {
  await lockJobOfScan(context, scanId);
  const scan = await getScan(context, scanId);
  requireAppKept(scan);
  requireRecordsKept(scan, 'Start a new scan instead.');
  const { jobId } = scan;
  if (!jobId) throw new Refusal('This scan has no job that could be run again.', 'CONFLICT');
  await updateScan(context, scanId, { progress: 'not_started', error: null, startTime: null, endTime: null });
  await requeueJob(context, jobId);
  await audit(context, 'scan.retry', { scanId });
}

/** Each step of a landing can be run again. */
export async function resumeLanding(context: Context, scanId: number): Promise<void> {
  await lockLandings(context);
  if ((await getScan(context, scanId)).landing === 'applying')
    await enqueue(context, applyScanJob, { scanId });
  else await admitWaitingScans(context);
  await audit(context, 'scan.retry', { scanId });
}
