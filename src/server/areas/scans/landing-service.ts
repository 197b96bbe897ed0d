// Results land whole or not at all: staged while the scan runs, sealed in one transaction, then applied.
import { assetIdentity } from '@/domain/asset';
import { isUnfinished, MAIN_TRACK } from '@/domain/scan';
import type { CarriedHistory } from '@/domain/ticket';
import type { AssetResult } from '@/scan/plan';
import { systemAccess } from '../../access';
import { audit } from '../../audit';
import type { Context } from '../../context';
import { batchesOf } from '../../db/batches';
import { storable } from '../../db/json';
import type { JobRun } from '../../queue/definition';
import { emit, endJob, enqueue, handOverJob } from '../../queue/jobs';
import { slotTypeOf, takeSlots } from '../../slots';
import { ensureAssets } from '../assets/service';
import { clearAgentLog } from './agent-log-store';
import { logResults, maskedTarget } from './agent-notes';
import { AgentRecorder, writeAgentLog } from './agent-recorder';
import { placeAmongBuilds } from './build-service';
import { applyScanJob, scanEnded } from './events';
import { clearExchanges } from './exchange-store';
import * as store from './landing-store';
import { coverageWithoutSbom } from './missing-sbom';
import { clearRuntimeLog } from './runtime-log-store';
import { getScan, updateScan } from './scan-store';
import { packResults, type AssetSummary, type Piece } from './staged-batch';
import * as staging from './staging-store';
import type { Scan } from './tables';
import { clearUiNodes } from './ui-node-store';

/** The share of a scan's progress bar that comes before its results are saved. */
export const SCANNING_SHARE = 0.95;
const STAGED_BYTES_PER_STEP = 512 * 1024;

/** Removes all that an attempt wrote before its seal. */
export async function discardAttempt(context: Context, scanId: number): Promise<void> {
  await staging.clearStaged(context, scanId);
  await clearExchanges(context, scanId);
  await clearUiNodes(context, scanId);
  await clearRuntimeLog(context, { scanId });
  await clearAgentLog(context, scanId);
}

export async function admitWaitingScans(context: Context): Promise<void> {
  const access = systemAccess(context.access.organisationId);
  for (const scanId of await store.admitWaitingScans(context))
    await enqueue(context, applyScanJob, { scanId }, { access });
}

async function seal(context: Context, scan: Scan, summaries: AssetSummary[]): Promise<void> {
  await store.lockLandings(context);
  if (scan.sealedTime) await store.forgetLanding(context, scan.id);
  const slotType = slotTypeOf(scan);
  const answered = summaries.flatMap(({ asset, observation }) => (observation.live ? [asset] : []));
  if (slotType) await takeSlots(context, slotType, answered);
  const assetIds = await ensureAssets(
    context,
    summaries.map(({ asset }) => asset),
    { listed: scan.branch === MAIN_TRACK.branch },
  );
  const rows = summaries.flatMap(({ asset, observation, coverage }) => {
    const identity = assetIdentity(asset);
    const assetId = assetIds.get(identity);
    return assetId ? [{ scanId: scan.id, assetId, assetIdentity: identity, observation, coverage }] : [];
  });
  for (const row of rows) row.coverage = await coverageWithoutSbom(context, scan, row);
  const placed = await placeAmongBuilds(context, await getScan(context, scan.id), rows[0]);
  for (const batch of batchesOf(rows)) await store.insertScanAssets(context, batch);
  const target = storable(summaries[0]?.observation.app?.id ?? scan.target);
  await updateScan(context, scan.id, { landing: 'waiting', sealedTime: new Date(), target, ...placed });
  if (scan.jobId) await handOverJob(context, scan.jobId, SCANNING_SHARE, 'Updating findings and tickets');
  await admitWaitingScans(context);
}

/** The body of any job that produces a scan's results, one per asset. Nothing counts unless `produce` reaches its end. */
export function collectResults(
  run: JobRun,
  scanId: number,
  produce: (scan: Scan, agent: AgentRecorder) => AsyncIterable<AssetResult> | Iterable<AssetResult>,
): Promise<void> {
  return collectPieces(run, scanId, (scan, agent) => packResults(produce(scan, agent)));
}

function unusedNotice({ type, profile, options: { unused } }: Scan): string | null {
  if (!unused) return null;
  const why =
    type === 'android' && profile === 'Full Scan'
      ? 'Glacis follows no prompts, and takes no codes by mail or SMS.'
      : 'This is a static scan: it reads the app, and does not run it or log in.';
  return `The ${unused.join(' and ')} were not used. ${why}`;
}

export async function collectPieces(
  run: JobRun,
  scanId: number,
  produce: (scan: Scan, agent: AgentRecorder) => AsyncIterable<Piece>,
): Promise<void> {
  const scan = await run.transact(async (context) => {
    const waiting = await getScan(context, scanId);
    const { urls, networks } = waiting;
    await discardAttempt(context, scanId);
    const now = new Date();
    const looksNow = urls.length + networks.length > 0 && { observedTime: now };
    return updateScan(context, scanId, {
      progress: 'in_progress',
      startTime: now,
      waitTime: null,
      notice: unusedNotice(waiting),
      droppedExchanges: 0,
      ...looksNow,
    });
  });
  const summaries: AssetSummary[] = [];
  const held: Uint8Array[] = [];
  const stage = (context: Context): Promise<void> => staging.insertStaged(context, scanId, held);
  const agent = new AgentRecorder(run, scanId);
  agent.log.info(`Started: ${scan.profile} of ${maskedTarget(scan)}`);
  if (scan.notice) agent.log.warning(scan.notice);
  try {
    for await (const piece of produce(scan, agent)) {
      if (piece instanceof Uint8Array) held.push(piece);
      else summaries.push(piece);
      if (held.reduce((bytes, { length }) => bytes + length, 0) < STAGED_BYTES_PER_STEP) continue;
      await run.transact(stage);
      held.length = 0;
    }
  } catch (error) {
    await agent.closeAfterBreak();
    throw error;
  }
  agent.endStep();
  logResults(agent, summaries);
  await run.transact(async (context) => {
    await stage(context);
    await agent.close(context);
    await seal(context, scan, summaries);
  });
}

/** Ends the scan, once, and lets the next one at its assets. Call it in a transaction. */
async function endScan(context: Context, scanId: number, error?: string): Promise<void> {
  await store.lockLandings(context);
  const scan = await getScan(context, scanId);
  if (!isUnfinished(scan.progress)) return;
  const failed = error !== undefined;
  const risk = failed ? null : ((await store.worstSighting(context, scanId)) ?? 'INFO');
  const progress = failed ? 'error' : 'done';
  await updateScan(context, scanId, {
    progress,
    error,
    risk,
    landing: null,
    waitTime: null,
    endTime: new Date(),
    ...(failed && { notice: null }),
  });
  await staging.clearStaged(context, scanId);
  await writeAgentLog(context, scanId, (log) => {
    if (failed) log.error(`Failed: ${error}`);
    else log.info('Done: findings and tickets are up to date.');
  });
  if (scan.jobId) await endJob(context, scan.jobId, failed ? 'FAILURE' : 'SUCCESS', error);
  await audit(context, 'scan.end', { scanId, progress, risk });
  await emit(context, scanEnded, { scanId });
  await admitWaitingScans(context);
}

/** Removes and returns the next batch of what imported findings bring to their tickets: dates, notes and triage. */
export function takeHistory(context: Context, scanId: number): Promise<CarriedHistory[]> {
  return staging.takeHistory(context, scanId);
}

/** A scan is done once its tickets are. */
export function finishScan(context: Context, scanId: number): Promise<void> {
  return endScan(context, scanId);
}

export function failScan(context: Context, { scanId }: { scanId: number }, message: string): Promise<void> {
  return endScan(context, scanId, message);
}
