// The mapping file and the SBOMs of a build. Each scan has its own rows for them, taken over from the scan before.
import { MAX_SBOMS } from '@/domain/build';
import { Refusal } from '@/domain/errors';
import { isAppScan, type ScanType } from '@/domain/scan';
import type { AppTarget, PlannedFile } from '@/scan/plan';
import type { Context } from '../../context';
import { addFile, deleteFile, keepUpload, Upload } from '../../files/files';
import { earlierScanOfFile, filesOfScans, insertScanFile } from './build-file-store';
import { tryReading } from './import-reading';
import type { FileRole, Scan } from './tables';

/** What is given replaces what the build has. The rest is kept. */
export interface BuildFiles {
  mapping?: Upload | null;
  removeMapping?: boolean | null;
  sboms?: Upload[] | null;
}

/** It reads the files, so it must not run in a transaction. */
export async function requireReadable({ mapping, sboms }: BuildFiles): Promise<void> {
  if (sboms && sboms.length > MAX_SBOMS) throw new Refusal(`A build takes at most ${MAX_SBOMS} SBOMs.`);
  if (mapping) await tryReading('mapping', mapping);
  for (const sbom of sboms ?? []) await tryReading('sbom', sbom);
}

export function requireFitting(type: ScanType, { mapping, sboms }: BuildFiles): void {
  if (mapping && type !== 'android') throw new Refusal('Only an Android app takes a mapping file.');
  if (sboms?.length && !isAppScan(type)) throw new Refusal('Only an app takes an SBOM.');
}

export async function keepBuildFiles(
  context: Context,
  { id, fileId }: Scan,
  { mapping, removeMapping, sboms }: BuildFiles,
  repeatedId: number | null = null,
): Promise<void> {
  const earlierId =
    fileId === null ? undefined : await earlierScanOfFile(context, { id, fileId, repeatedId });
  const earlier = earlierId === undefined ? [] : await filesOfScans(context, [earlierId]);
  const given: [FileRole, Upload[] | null | undefined][] = [
    ['mapping', mapping ? [mapping] : removeMapping ? [] : undefined],
    ['sbom', sboms],
  ];
  for (const [role, uploads] of given) {
    for (const file of uploads ?? earlier.filter((one) => one.role === role)) {
      const kept = await (file instanceof Upload ? keepUpload(context, file) : addFile(context, file));
      await insertScanFile(context, { scanId: id, fileId: kept.id, role });
    }
  }
}

export async function deleteBuildFiles(context: Context, scanId: number): Promise<void> {
  for (const { id } of await filesOfScans(context, [scanId])) await deleteFile(context, id);
}

export async function plannedBuildFiles(
  context: Context,
  scanId: number,
): Promise<Pick<AppTarget, 'mapping' | 'sboms'>> {
  const files = await filesOfScans(context, [scanId]);
  const inRole = (wanted: FileRole): Promise<PlannedFile[]> =>
    Promise.all(
      files
        .filter(({ role }) => role === wanted)
        .map(async ({ name, hash }) => ({ name, path: await context.platform.files.localPath(hash) })),
    );
  return { mapping: (await inRole('mapping'))[0], sboms: await inRole('sbom') };
}
