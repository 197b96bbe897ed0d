import type { BuildState } from '@/domain/build';
import { covers } from '@/domain/coverage';
import { Refusal } from '@/domain/errors';
import { WHOLE_APP } from '@/domain/place';
import { isAppScan, MAIN_TRACK } from '@/domain/scan';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { storable } from '../../db/json';
import type { Page } from '../../db/paging';
import { getFile } from '../../files/files';
import { emit } from '../../queue/jobs';
import * as store from './build-store';
import { buildMarked } from './events';
import type { Build, Scan, ScanAsset } from './tables';

const MAX_VERSION_LENGTH = 100;

export function listBuilds(context: Context, filter: store.BuildFilter): Promise<Page<Build>> {
  requirePermission(context.access, 'READ');
  return store.listBuilds(context, filter);
}

export function markBuild(outer: Context, buildId: number, state: BuildState): Promise<Build> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => {
    const build = await store.setBuildState(context, buildId, state);
    if (!build) throw new Refusal('Build not found', 'NOT_FOUND');
    await audit(context, 'build.mark', { buildId, assetId: build.assetId, version: build.version, state });
    await emit(context, buildMarked, { assetId: build.assetId });
    return build;
  });
}

function versionText(value: string | number | undefined): string | null {
  return value === undefined ? null : storable(String(value).slice(0, MAX_VERSION_LENGTH));
}

/**
 * Gives a scan that is being sealed its build, and the moment of which it speaks. An upload makes its build the
 * current one. A rescan of any other speaks of the time when that one was current, and so undoes no later verdict.
 */
export async function placeAmongBuilds(
  context: Context,
  scan: Scan,
  part: Pick<ScanAsset, 'assetId' | 'observation'> | undefined,
): Promise<Partial<Pick<Scan, 'buildId' | 'observedTime'>>> {
  const app = part?.observation.app;
  if (!app || !isAppScan(scan.type) || scan.branch !== MAIN_TRACK.branch || scan.fileId === null) return {};
  const { hash, name } = await getFile(context, scan.fileId);
  const buildId =
    scan.buildId ??
    (await store.saveBuild(context, {
      assetId: part.assetId,
      hash,
      fileName: name,
      version: versionText(app.version),
      versionCode: versionText(app.versionCode),
      uploadTime: scan.observedTime,
    }));
  const times = await store.timesOfBuild(context, buildId);
  if (!times) return {};
  if (!times.current) return { buildId, observedTime: scan.buildId === null ? scan.observedTime : times.own };
  // A rescan of the build before may have started after this upload, and ended first.
  const afterOthers = Math.max(scan.observedTime.getTime(), (times.others?.getTime() ?? 0) + 1);
  return { buildId, observedTime: new Date(afterOthers) };
}

export async function recordBuildFindings(context: Context, scan: Scan, parts: ScanAsset[]): Promise<void> {
  if (scan.buildId === null) return;
  const examined = parts.flatMap(({ coverage }) => coverage.filter((one) => covers(one, WHOLE_APP)));
  await store.recordBuildFindings(context, {
    buildId: scan.buildId,
    scanId: scan.id,
    examined: examined.map(({ checkId }) => checkId),
  });
}
