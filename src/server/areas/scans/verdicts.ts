// What a scan's results mean for the findings that are stored. An import's dry run asks the same questions.
import { covers, EVERY_RULE, type Coverage } from '@/domain/coverage';
import type { ImportCounts } from '@/domain/import';
import type { Known } from './sighting-store';
import type { ScanAsset } from './tables';
import type { Candidate } from './verdict-store';

export type CoverageIndex = (assetId: number, checkId: string) => Coverage[];
type Spot = Pick<Candidate, 'assetId' | 'checkId' | 'area'>;

/** Looks up what the given scans covered, by asset and check. */
export function coverageIndex(parts: Pick<ScanAsset, 'assetId' | 'coverage'>[]): CoverageIndex {
  const index = new Map<string, Coverage[]>();
  for (const { assetId, coverage } of parts) {
    for (const entry of coverage) {
      const key = `${assetId} ${entry.checkId}`;
      if (!index.get(key)?.push(entry)) index.set(key, [entry]);
    }
  }
  return (assetId, checkId) =>
    index.get(`${assetId} ${checkId}`) ?? index.get(`${assetId} ${EVERY_RULE}`) ?? [];
}

export function changeOf(
  known: Known | undefined,
  claimedFixed: Set<number>,
): Exclude<keyof ImportCounts, 'verified'> {
  if (!known) return 'created';
  return known.present && !claimedFixed.has(known.id) ? 'untouched' : 'reopened';
}

export function examinedBy(index: CoverageIndex, candidates: Candidate[]): Candidate[] {
  return candidates.filter(({ assetId, checkId, area, dna, ...conditions }) =>
    index(assetId, checkId).some(
      (coverage) => covers(coverage, area, conditions) || coverage.fixed?.includes(dna),
    ),
  );
}

/** Tools name places differently, so another's finding is gone only when the check found nothing in its whole area. */
export function clearOf(spots: Spot[], adopted: Candidate[]): Candidate[] {
  const keyOf = ({ assetId, checkId, area }: Spot): string => `${assetId} ${checkId} ${area}`;
  const seen = new Set(spots.map(keyOf));
  return adopted.filter((finding) => !seen.has(keyOf(finding)));
}
