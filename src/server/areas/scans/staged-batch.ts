// The database never looks inside a batch, and most of a rescan's text is never parsed or sent to it again.
// So a batch is lines of JSON: first what identifies each finding, and then each finding in full.
import { hash } from 'node:crypto';
import { promisify } from 'node:util';
import { constants, deflateRaw, inflateRawSync } from 'node:zlib';
import { assetIdentity } from '@/domain/asset';
import type { IdentifiedFinding } from '@/domain/finding';
import { areaOf } from '@/domain/place';
import type { AssetResult } from '@/scan/plan';
import { json } from '../../db/json';

const FINDINGS_PER_BATCH = 500;

export type AssetSummary = Omit<AssetResult, 'findings'>;

/** A scan's results, as what it saw of each asset and as batches of findings. */
export type Piece = AssetSummary | Uint8Array;

type Head = [assetIdentity: string, dna: string, checkId: string, area: string, digest: string];

export interface Staged extends Pick<IdentifiedFinding, 'dna' | 'checkId'> {
  assetIdentity: string;
  area: string;
  /** Equal for two sightings that say the same in every way. */
  digest: string;
  finding: () => IdentifiedFinding;
}

export async function* packResults(
  results: AsyncIterable<AssetResult> | Iterable<AssetResult>,
): AsyncGenerator<Piece> {
  const [heads, lines]: [Head[], string[]] = [[], []];
  const pack = (): Promise<Buffer> =>
    promisify(deflateRaw)([json(heads.splice(0)), ...lines.splice(0)].join('\n'), {
      level: constants.Z_BEST_SPEED,
    });
  for await (const { findings, ...summary } of results) {
    yield summary;
    const identity = assetIdentity(summary.asset);
    for (const finding of findings) {
      const line = json(finding);
      const digest = hash('sha256', line, 'base64').slice(0, 22);
      heads.push([identity, finding.dna, finding.checkId, areaOf(finding.place), digest]);
      if (lines.push(line) === FINDINGS_PER_BATCH) yield await pack();
    }
  }
  if (lines.length > 0) yield await pack();
}

export function unpackBatch(packed: Uint8Array): Staged[] {
  const [heads = '', ...lines] = inflateRawSync(packed).toString().split('\n');
  return (JSON.parse(heads) as Head[]).map(([assetIdentity, dna, checkId, area, digest], index) => ({
    assetIdentity,
    dna,
    checkId,
    area,
    digest,
    finding: () => JSON.parse(lines[index] ?? '') as IdentifiedFinding,
  }));
}
