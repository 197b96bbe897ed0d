import { sql } from 'kysely';
import { assetIdentity } from '@/domain/asset';
import type { ImportCounts } from '@/domain/import';
import type { Track } from '@/domain/scan';
import { visible } from '../../access';
import type { Context } from '../../context';
import { json } from '../../db/json';
import { claimedFixed, knownFindings } from './sighting-store';
import { unpackBatch, type AssetSummary, type Piece } from './staged-batch';
import { adoptedFindings, unseenFindings, type Candidate } from './verdict-store';
import { changeOf, clearOf, coverageIndex, examinedBy } from './verdicts';

async function idsOfAssets({ db, access }: Context, summaries: AssetSummary[]): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('asset')
    .select(['id', 'kind', 'key', 'zone'])
    .where(visible(access, 'asset'))
    .where(
      sql<boolean>`(zone, kind, key) in (select zone, kind, key
      from jsonb_to_recordset(${json(summaries.map(({ asset }) => asset))}) as wanted (zone text, kind text, key text))`,
    )
    .execute();
  return new Map(rows.map((asset) => [assetIdentity(asset), asset.id]));
}

/** What landing these results now would do. It writes nothing. */
export async function forecast(
  context: Context,
  track: Track,
  pieces: Piece[],
): Promise<{ counts: ImportCounts; newAssetCount: number }> {
  const summaries = pieces.flatMap((piece) => (piece instanceof Uint8Array ? [] : piece));
  const ids = await idsOfAssets(context, summaries);
  const assetIds = [...ids.values()];
  const parts = summaries.map((one) => ({ ...one, assetId: ids.get(assetIdentity(one.asset)) ?? 0 }));
  const counts = { created: 0, verified: 0, reopened: 0, untouched: 0 };
  const claimed = await claimedFixed(context, assetIds);
  const seen: Pick<Candidate, 'assetId' | 'dna' | 'checkId' | 'area'>[] = [];
  for (const packed of pieces.filter((piece) => piece instanceof Uint8Array)) {
    const batch = unpackBatch(packed).map(({ assetIdentity, dna, checkId, area }) => ({
      assetId: ids.get(assetIdentity) ?? 0,
      dna,
      checkId,
      area,
    }));
    const known = await knownFindings(context, track, batch);
    for (const { dna } of batch) counts[changeOf(known.get(dna), claimed)]++;
    seen.push(...batch);
  }
  const look = { ...track, id: null, observedTime: new Date() };
  const dnas = new Set(seen.map(({ dna }) => dna));
  const unseen = (await unseenFindings(context, look, assetIds)).filter(({ dna }) => !dnas.has(dna));
  const adopted = clearOf(seen, await adoptedFindings(context, look, assetIds, []));
  counts.verified = examinedBy(coverageIndex(parts), [...unseen, ...adopted]).length;
  return { counts, newAssetCount: summaries.length - ids.size };
}
