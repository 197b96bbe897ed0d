// The steps of a run. Each takes a transaction in which the monitor is locked.
import { Refusal } from '@/domain/errors';
import type { MonitorTrigger } from '@/domain/monitor';
import { isUnfinished } from '@/domain/scan';
import { can } from '../../access';
import type { Context } from '../../context';
import { requireFeature } from '../../entitlement';
import { enqueue } from '../../queue/jobs';
import { actingFor, unattended } from '../accounts/acting';
import { watchedListingsOf } from '../assets/listings/service';
import { planAssetScans, scanAsset } from '../scans/asset-scan-service';
import { requireScansAllowed, scansAreStopped, STOPPED } from '../scans/safety-service';
import { troubled, verdictOf, WAITING } from './changes';
import { lookUpJob, waitingLookups } from './lookup-store';
import { announceChanges } from './news';
import { routeOfReach, survey, type Survey } from './reach';
import { insertRun, patchRun } from './run-store';
import type { Monitor, MonitorRun, Target } from './tables';
import * as store from './target-store';

/** A run queues few scans at a time, so that a person's scan never waits behind a thousand. */
const SCANS_AT_ONCE = 4;

const AUTHOR_GONE =
  'Whoever saved it last may no longer start scans. Save it to put your own authority behind it.';

export function authorOf(context: Context, { id, authorId }: Monitor): Promise<Context> {
  return actingFor(context, authorId, [`monitor:${id}`]);
}

async function surveyOrProblem(author: Context, monitor: Monitor): Promise<Survey> {
  if (!can(author.access, 'WRITE')) return { plans: [], problem: AUTHOR_GONE };
  try {
    await requireFeature(author, 'MONITORING');
    await requireScansAllowed(author);
    return await survey(author, monitor);
  } catch (error) {
    if (error instanceof Refusal) return { plans: [], problem: error.message };
    throw error;
  }
}

/** Records the scans that have ended, and counts the others. Those that wait for a scan window are not busy. */
async function collect(context: Context, run: MonitorRun): Promise<{ unfinished: number; busy: number }> {
  const scans = await store.scansUnderWay(context, run.id);
  const ended = scans.filter(({ progress }) => !isUnfinished(progress ?? ''));
  const before = await store.earlierStates(
    context,
    run.monitorId,
    ended.map(({ assetId }) => assetId),
  );
  for (const { assetId, ...scan } of ended)
    await store.patchTarget(context, { runId: run.id, assetId }, verdictOf(scan, before.get(assetId)));
  const unfinished = scans.length - ended.length;
  return { unfinished, busy: unfinished - scans.filter(({ waitTime }) => waitTime).length };
}

async function startScan(author: Context, monitor: Monitor, target: Target): Promise<boolean> {
  try {
    const [plan] = await planAssetScans(author, [target.assetId], monitor.scanProfile, routeOfReach(monitor));
    if (!plan) throw new Refusal('It is no longer in the inventory.');
    const agents = { agentKeys: monitor.agentKeys ?? undefined };
    const scan = await scanAsset(
      unattended(author),
      { ...plan, agents, uiRules: monitor.uiRules },
      monitor.name,
    );
    await store.patchTarget(author, target, { state: 'SCANNING', scanId: scan.id });
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const before = await store.earlierStates(author, monitor.id, [target.assetId]);
    await store.patchTarget(author, target, troubled('SKIPPED', error.message, before.get(target.assetId)));
    return false;
  }
}

/** Starts the next scans, or ends the run if none is left. */
export async function advanceRun(context: Context, monitor: Monitor, run: MonitorRun): Promise<MonitorRun> {
  const author = await authorOf(context, monitor);
  const obstacle = can(author.access, 'WRITE') ? (await scansAreStopped(context)) && STOPPED : AUTHOR_GONE;
  if (obstacle) await store.stopWaitingTargets(context, run.id);
  const { unfinished, busy } = await collect(context, run);
  let started = 0;
  while (busy + started < SCANS_AT_ONCE) {
    const waiting = await store.waitingTargets(context, run.id, SCANS_AT_ONCE - busy - started);
    if (waiting.length === 0) break;
    for (const target of waiting) if (await startScan(author, monitor, target)) started++;
  }
  if (unfinished + started > 0 || (await waitingLookups(context, run.id, 1)).length > 0) return run;
  const ended = await patchRun(context, run.id, { endTime: new Date(), problem: obstacle || run.problem });
  await announceChanges(context, monitor, ended);
  return ended;
}

export async function startRun(
  context: Context,
  monitor: Monitor,
  trigger: MonitorTrigger,
): Promise<MonitorRun> {
  const { plans, problem } = await surveyOrProblem(await authorOf(context, monitor), monitor);
  const blocked = plans.flatMap(({ assetId, obstacle }) => (obstacle ? [assetId] : []));
  const before = await store.earlierStates(context, monitor.id, blocked);
  const run = await insertRun(context, { monitorId: monitor.id, trigger, problem });
  const listings = await watchedListingsOf(
    context,
    plans.map(({ assetId }) => assetId),
  );
  const listed = new Set(listings.map(({ assetId }) => assetId));
  const targets = plans.map(({ assetId, name, obstacle }) => {
    const earlier = before.get(assetId);
    const lookup = listed.has(assetId) ? ('WAITING' as const) : null;
    // What never could be scanned is listed, and is no news.
    return {
      assetId,
      name,
      lookup,
      ...(obstacle ? troubled('SKIPPED', obstacle, earlier ?? 'SKIPPED') : WAITING),
    };
  });
  await store.insertTargets(context, run.id, targets);
  if (listed.size > 0) await enqueue(context, lookUpJob, { monitorId: monitor.id, runId: run.id });
  return advanceRun(context, monitor, run);
}
