// Stopping and deleting one scan.
import { Refusal } from '@/domain/errors';
import { isUnfinished } from '@/domain/scan';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { deleteFile } from '../../files/files';
import { endJob } from '../../queue/jobs';
import { writeAgentLog } from './agent-recorder';
import { deleteBuildFiles } from './build-files';
import { deleteUnusedBuild } from './build-store';
import * as store from './scan-store';
import { clearStaged } from './staging-store';
import type { Scan } from './tables';

/** The caller has locked the scan's job, and then the scan. */
export async function halt(context: Context, scan: Scan, notice: string | null = null): Promise<Scan> {
  if (scan.landing)
    throw new Refusal('This scan is saving its results, and will be done in a moment.', 'CONFLICT');
  if (!isUnfinished(scan.progress)) return scan;
  if (scan.jobId) await endJob(context, scan.jobId, 'REVOKED');
  await clearStaged(context, scan.id);
  await writeAgentLog(context, scan.id, (log) =>
    log.warning(`Stopped: ${notice ?? 'A user stopped the scan.'}`),
  );
  return store.updateScan(context, scan.id, {
    progress: 'stopped',
    notice,
    waitTime: null,
    endTime: new Date(),
  });
}

export function stopScan(outer: Context, id: number): Promise<Scan> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => {
    await store.lockJobOfScan(context, id);
    const scan = await halt(context, await store.getScan(context, id));
    await audit(context, 'scan.stop', { scanId: id });
    return scan;
  });
}

/** Its captures go with it. The findings, tickets and asset history that it led to stay. */
export function deleteScan(outer: Context, id: number): Promise<void> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => {
    await store.lockJobOfScan(context, id);
    const { title, target, fileId, buildId } = await halt(context, await store.getScan(context, id));
    for (const capture of await store.capturesOfScan(context, id)) await deleteScan(context, capture.id);
    await deleteBuildFiles(context, id);
    await store.deleteScan(context, id);
    if (buildId !== null) await deleteUnusedBuild(context, buildId);
    if (fileId !== null) await deleteFile(context, fileId);
    await audit(context, 'scan.delete', { scanId: id, title, target });
  });
}
