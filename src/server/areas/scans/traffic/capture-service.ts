// A capture lands as a scan of its own, on a track of its own. So it verifies only what other captures found, and
// no scan of the app's file verifies what it found.
import type { AssetRef } from '@/domain/asset';
import { CAPTURE_LIMITS, holdsPackets } from '@/domain/capture';
import { Refusal } from '@/domain/errors';
import { CAPTURE_SOURCE, isAppScan } from '@/domain/scan';
import { requirePermission } from '../../../access';
import { audit } from '../../../audit';
import { transact, type Context } from '../../../context';
import { json, storable } from '../../../db/json';
import type { Page, Paging } from '../../../db/paging';
import { keepUpload, Upload, type StoredFile } from '../../../files/files';
import { enqueue } from '../../../queue/jobs';
import { requireFewWords } from '../../../text-input';
import { filesOfScans, insertScanFile } from '../build-file-store';
import { timesOfBuild } from '../build-store';
import { deleteScan } from '../end-service';
import { readPackedCapture } from '../import-reading';
import { recordsOf, requireRecordsKept } from '../retention/pruned';
import { getScan, queueScan } from '../scan-service';
import { capturesOfScan, lockJobOfScan, updateScan } from '../scan-store';
import type { Scan } from '../tables';
import { landCaptureJob } from './capture-job';
import { appOfScan, buildHasLog, pageOfPackets, type StoredPacket } from './capture-store';

export type { StoredPacket };

export type Capture = Scan & { parentId: number; captureNotes: NonNullable<Scan['captureNotes']> };

export function isCapture(scan: Scan): scan is Capture {
  return scan.parentId !== null && scan.captureNotes !== null;
}

export function takesCaptures({ type, progress, recordsPrunedTime }: Scan): boolean {
  return isAppScan(type) && progress === 'done' && !recordsPrunedTime;
}

export async function listCaptures(context: Context, { id }: Scan): Promise<Capture[]> {
  return (await capturesOfScan(context, id)).filter(isCapture);
}

async function getCapture(context: Context, id: number): Promise<Capture> {
  const scan = await getScan(context, id);
  if (!isCapture(scan)) throw new Refusal('Capture not found', 'NOT_FOUND');
  return scan;
}

export function listPackets(
  context: Context,
  capture: Capture,
  filter: Paging & { searches?: string[] | null },
): Promise<Page<StoredPacket>> {
  requireFewWords(filter.searches);
  return pageOfPackets(context, recordsOf(capture), filter);
}

async function appWithRoom(context: Context, scan: Scan): Promise<AssetRef> {
  requireRecordsKept(scan, 'Scan the build again, and add the capture to that scan.');
  if (!takesCaptures(scan)) throw new Refusal('Only a finished scan of an app takes captures.');
  if ((await capturesOfScan(context, scan.id)).length >= CAPTURE_LIMITS.perScan)
    throw new Refusal(`A scan takes at most ${CAPTURE_LIMITS.perScan} captures. Remove one first.`);
  const app = await appOfScan(context, scan.id);
  if (!app) throw new Refusal("This scan's app has been deleted.");
  return app;
}

/** A capture of an earlier build speaks of the time when that was current, and so undoes no later verdict. */
async function observedTimeOf(context: Context, { buildId }: Scan): Promise<Date> {
  const times = buildId === null ? undefined : await timesOfBuild(context, buildId);
  return times && !times.current ? times.own : new Date();
}

/** A file that cannot be read is refused here, and leaves nothing behind. Only a packet capture is kept as it came. */
export async function addCapture(outer: Context, scanId: number, file: Upload): Promise<Capture> {
  requirePermission(outer.access, 'WRITE');
  const parent = await getScan(outer, scanId);
  const app = await appWithRoom(outer, parent);
  // What a build logs cannot change, so a second log of it only shows other steps.
  const logVerifies = !(await buildHasLog(outer, parent));
  const { notes, packed } = await readPackedCapture({ file, app, logVerifies });
  const { files } = outer.platform;
  const records = new Upload(file.name, await files.receive([packed]));
  try {
    return await transact(outer, async (context) => {
      await appWithRoom(context, await getScan(context, scanId));
      const values = {
        source: CAPTURE_SOURCE,
        branch: parent.branch,
        title: storable(file.name.slice(0, 200)),
        type: 'import',
        profile: 'Import',
        target: parent.target,
        parentId: scanId,
        fileId: (await keepUpload(context, records)).id,
        captureNotes: json({ ...notes, size: file.size }),
      } as const;
      const { id, title } = await queueScan(context, values, (inner, data, listing) =>
        enqueue(inner, landCaptureJob, data, listing),
      );
      if (holdsPackets(notes.format))
        await insertScanFile(context, {
          scanId: id,
          fileId: (await keepUpload(context, file)).id,
          role: 'packets',
        });
      await updateScan(context, id, { observedTime: await observedTimeOf(context, parent) });
      await audit(context, 'capture.add', { scanId, captureId: id, name: title, format: notes.format });
      return getCapture(context, id);
    });
  } finally {
    await files.discard(records);
  }
}

export function removeCapture(outer: Context, captureId: number): Promise<void> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => {
    await lockJobOfScan(context, captureId);
    const { parentId, title } = await getCapture(context, captureId);
    await deleteScan(context, captureId);
    await audit(context, 'capture.remove', { scanId: parentId, captureId, name: title });
  });
}

/** Nothing in the file is masked, so it takes the right to upload one. */
export async function packetFileOf(context: Context, captureId: number): Promise<StoredFile> {
  requirePermission(context.access, 'WRITE');
  const capture = await getCapture(context, captureId);
  const [file] = await filesOfScans(context, [recordsOf(capture)]);
  if (!file) throw new Refusal('Only pcap and pcapng files are kept.', 'NOT_FOUND');
  await audit(context, 'capture.download', { scanId: capture.parentId, captureId, name: file.name });
  return file;
}
