import { covers } from '@/domain/coverage';
import { isAppScan } from '@/domain/scan';
import type { Context } from '../../context';
import { batchesOf } from '../../db/batches';
import type { JobRun } from '../../queue/definition';
import { newerCoverage } from './landing-store';
import * as store from './sighting-store';
import type { Staged } from './staged-batch';
import { insertHistory, takeStaged } from './staging-store';
import type { Scan, ScanAsset } from './tables';
import { adoptedFindings, markGone, migratedDismissals, spotsSeen, unseenFindings } from './verdict-store';
import { changeOf, clearOf, coverageIndex, examinedBy } from './verdicts';

/** A history costs far more to apply than a finding. */
const HISTORIES_PER_BATCH = 125;
/** Unchanged findings cost little, so a transaction takes further batches for this long. */
const STEP_MS = 60;

type Sight = Omit<Staged, 'assetIdentity'> &
  Pick<store.Seen, 'assetId' | 'login' | 'argumentsDigest' | 'current'>;

async function stageHistory(context: Context, scan: Scan, written: store.Seen[]): Promise<void> {
  const storied = written.filter(({ history }) => history);
  if (storied.length === 0) return;
  const known = await store.knownFindings(context, scan, storied);
  const entries = storied.flatMap(({ dna, history }) => {
    const findingId = known.get(dna)?.id;
    return findingId ? [{ ...history, findingId }] : [];
  });
  for (const batch of batchesOf(entries, HISTORIES_PER_BATCH)) await insertHistory(context, scan.id, batch);
}

async function recordBatch(
  context: Context,
  scan: Scan,
  batch: Sight[],
  claimed: Set<number>,
): Promise<void> {
  const known = await store.knownFindings(context, scan, batch);
  const same = batch.flatMap(({ dna, digest, current }) => {
    const stored = known.get(dna);
    return current && stored?.digest === digest ? [stored.id] : [];
  });
  const confirmed = new Set(await store.confirmFindings(context, scan, same));
  const changed = batch
    .filter(({ dna }) => !confirmed.has(known.get(dna)?.id ?? 0))
    .map(({ finding, ...sight }) => ({ ...finding(), ...sight }));
  await store.recordSightings(context, scan, changed);
  if (isAppScan(scan.type))
    await store.rewordFindings(
      context,
      scan,
      changed.filter(({ current }) => !current),
    );
  await stageHistory(context, scan, changed);
  const counts = { created: 0, reopened: 0, untouched: 0 };
  for (const { dna, current } of batch) counts[current ? changeOf(known.get(dna), claimed) : 'untouched']++;
  await store.addCounts(context, scan.id, counts);
}

export async function recordFindings(run: JobRun, scan: Scan, parts: ScanAsset[]): Promise<void> {
  const assetIds = new Map(parts.map((part) => [part.assetIdentity, part.assetId]));
  const own = coverageIndex(parts);
  const newer = coverageIndex(await newerCoverage(run.context, scan));
  const claimed = await store.claimedFixed(run.context, [...assetIds.values()]);

  function toSight({ assetIdentity, ...staged }: Staged): Sight[] {
    const assetId = assetIds.get(assetIdentity);
    // The asset was deleted after the seal.
    if (assetId === undefined) return [];
    const { checkId, area, digest } = staged;
    const { login, argumentsDigest } = own(assetId, checkId)[0] ?? {};
    const conditions = { login, argumentsDigest };
    const current = !newer(assetId, checkId).some((coverage) => covers(coverage, area, conditions));
    const whole = [digest, login, argumentsDigest].filter(Boolean).join(' ');
    return [{ ...staged, ...conditions, assetId, current, digest: whole }];
  }

  let more = true;
  while (more) {
    more = await run.transact(async (context) => {
      const end = performance.now() + STEP_MS;
      do {
        const batch = await takeStaged(context, scan.id);
        if (batch.length === 0) return false;
        const distinct = new Map(batch.flatMap(toSight).map((sight) => [sight.dna, sight]));
        if (distinct.size > 0) await recordBatch(context, scan, [...distinct.values()], claimed);
      } while (performance.now() < end);
      return true;
    });
  }
}

export async function verifyFixes(run: JobRun, scan: Scan, parts: ScanAsset[]): Promise<void> {
  const own = coverageIndex(parts);
  const assetIds = parts.map(({ assetId }) => assetId);
  const checkIds = [...new Set(parts.flatMap(({ coverage }) => coverage.map(({ checkId }) => checkId)))];
  const adopted = await adoptedFindings(run.context, scan, assetIds, checkIds);
  const spots = adopted.length > 0 ? await spotsSeen(run.context, scan.id) : [];
  const unseen = [...(await unseenFindings(run.context, scan, assetIds)), ...clearOf(spots, adopted)];
  if (scan.type === 'import' && adopted.length > 0) {
    const inherited = await migratedDismissals(
      run.context,
      scan,
      adopted.map(({ id }) => id),
    );
    for (const entries of batchesOf(inherited))
      await run.transact((context) => insertHistory(context, scan.id, entries));
  }
  for (const gone of batchesOf(examinedBy(own, unseen))) {
    await run.transact(async (context) => {
      await markGone(
        context,
        scan,
        gone.map(({ id }) => id),
      );
      await store.addCounts(context, scan.id, { verified: gone.filter(({ present }) => present).length });
    });
  }
}
