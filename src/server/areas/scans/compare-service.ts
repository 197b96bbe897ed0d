import type { FindingChange } from '@/domain/comparison';
import { covers } from '@/domain/coverage';
import { Refusal } from '@/domain/errors';
import type { AppSummary } from '@/domain/observation';
import { isAppScan } from '@/domain/scan';
import type { Context } from '../../context';
import { identitiesSeen, type Identity } from './compare-store';
import { getDoneScan } from './report-service';
import { assetsOfScans } from './scan-store';
import type { Scan, ScanAsset } from './tables';
import { coverageIndex } from './verdicts';

export interface Comparison {
  earlier: Scan;
  later: Scan;
  /** Where both scans read the same app. `partial` if either could not read all of it. */
  apps?: { earlier: AppSummary; later: AppSummary; partial: boolean };
  findingIds: Record<FindingChange, number[]>;
}

/** A finding has a row for each track, so two scans are matched by identity and not by row. */
function keyOf({ assetId, dna }: Identity): string {
  return `${assetId} ${dna}`;
}

function appsOf(before: ScanAsset[], after: ScanAsset[]): Comparison['apps'] {
  const first = before.find(({ observation }) => observation.app);
  const second = after.find(({ assetId }) => assetId === first?.assetId);
  const [earlier, later] = [first?.observation.app, second?.observation.app];
  const partial = [earlier, later].some((app) => app?.unread ?? app?.encrypted);
  return earlier && later && { earlier, later, partial };
}

export async function compareScans(context: Context, oneId: number, otherId: number): Promise<Comparison> {
  const [one, other] = [await getDoneScan(context, oneId), await getDoneScan(context, otherId)];
  if (oneId === otherId) throw new Refusal('Choose two different scans.');
  const inOrder = (one.observedTime.getTime() - other.observedTime.getTime() || one.id - other.id) < 0;
  const [earlier, later] = inOrder ? [one, other] : [other, one];

  const partsBefore = await assetsOfScans(context, [earlier.id]);
  const partsAfter = await assetsOfScans(context, [later.id]);
  const assetsAfter = new Set(partsAfter.map(({ assetId }) => assetId));
  if (!partsBefore.some(({ assetId }) => assetsAfter.has(assetId)))
    throw new Refusal('These scans have no asset in common.');

  const [coveredBefore, coveredAfter] = [coverageIndex(partsBefore), coverageIndex(partsAfter)];
  // One tool's silence says nothing about what another found.
  const examined = ({ assetId, checkId, area }: Identity): boolean =>
    earlier.source === later.source &&
    coveredAfter(assetId, checkId).some((coverage) =>
      covers(coverage, area, coveredBefore(assetId, checkId)[0]),
    );

  const unmatched = new Map((await identitiesSeen(context, earlier.id)).map((seen) => [keyOf(seen), seen]));
  const findingIds: Comparison['findingIds'] = { NEW: [], FIXED: [], UNCHANGED: [], NOT_EXAMINED: [] };
  for (const seen of await identitiesSeen(context, later.id))
    findingIds[unmatched.delete(keyOf(seen)) ? 'UNCHANGED' : 'NEW'].push(seen.id);
  for (const missing of unmatched.values())
    findingIds[examined(missing) ? 'FIXED' : 'NOT_EXAMINED'].push(missing.id);
  // An import lists only a part of what an app holds.
  const apps = isAppScan(earlier.type) && isAppScan(later.type) ? appsOf(partsBefore, partsAfter) : undefined;
  return { earlier, later, apps, findingIds };
}
