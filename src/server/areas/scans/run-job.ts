import type { PageRecords } from '@/gather/web/crawl/tour';
import type { AssetResult, ScanEvent, ScanPlan } from '@/scan/plan';
import { scanInProcess } from '@/scan/process/parent';
import type { Context } from '../../context';
import { json } from '../../db/json';
import type { JobDefinition, JobRun } from '../../queue/definition';
import { openAgents } from '../agents/scan-service';
import { withAgentGaps } from './agent-gaps';
import { writeAgentLog, type AgentRecorder } from './agent-recorder';
import { runScanJob, type AboutScan } from './events';
import { ExchangeRecorder } from './exchange-recorder';
import { ofExpectedApp } from './expected-app';
import { collectResults, discardAttempt, failScan, SCANNING_SHARE } from './landing-service';
import { planOf } from './plan';
import { insertLogLines, insertStackTraces } from './runtime-log-store';
import { requireScansAllowed } from './safety-service';
import { guards } from './safety-store';
import { getScan, updateScan } from './scan-store';
import type { Scan } from './tables';
import { lookUpHere, namesToLookUp, termsOf, type LookUp, type Terms } from './terms';
import { insertUiNode } from './ui-node-store';
import { TermsChanged, watchTerms, type Turn, type Work } from './watch';

/** A waiting scan looks again this often, since its asset may be deleted or its name may move. */
const LONGEST_WAIT_SECONDS = 900;

export interface Running {
  scan: Scan;
  terms: Terms;
  agent: AgentRecorder;
  /** Fires when the scan must end. */
  signal: AbortSignal;
}

/** The machine that runs a scan: this one, or a remote scanner. */
export interface Runner {
  /** By default, this machine's resolver. */
  lookUp?: LookUp;
  eventsOf(plan: ScanPlan, running: Running): AsyncIterable<ScanEvent>;
}

async function savePage(
  context: Context,
  scanId: number,
  { node, lines, traces }: PageRecords,
): Promise<void> {
  if (node) await insertUiNode(context, scanId, node);
  await insertLogLines(context, { scanId }, lines);
  await insertStackTraces(context, { scanId }, traces);
}

async function* scanTarget(
  run: JobRun,
  scan: Scan,
  agent: AgentRecorder,
  start: Turn,
  runner: Runner,
): AsyncGenerator<AssetResult> {
  agent.begin('Starting the scan process');
  const { planned, agents } = await openAgents(run.context, scan.options.agentKeys, scan.type);
  const plan = { ...(await planOf(run.context, scan, start.terms)), agents: planned };
  const { notice, passiveHosts } = start.terms;
  await run.transact((context) =>
    updateScan(context, scan.id, { passiveHosts, agents: json(agents), ...(notice && { notice }) }),
  );
  if (notice) agent.log.warning(notice);
  const recorder = new ExchangeRecorder(run, scan.id);
  const ending = new AbortController();
  const signal = AbortSignal.any([run.signal, ending.signal]);
  watchTerms(run.context, start, signal).catch((error: unknown) => ending.abort(error));
  try {
    for await (const event of runner.eventsOf(plan, { scan, terms: start.terms, agent, signal })) {
      if (event.type === 'progress') {
        run.progress(event.fraction * SCANNING_SHARE, event.step);
        if (event.begun) agent.begin(event.begun);
      } else if (event.type === 'log') agent.add(event.entry);
      else if (event.type === 'exchanges') await recorder.add(event.exchanges);
      else if (event.type === 'page')
        await run.transact((context) => savePage(context, scan.id, event.records));
      else if (event.type === 'result') yield withAgentGaps(ofExpectedApp(scan, event.result), agents);
      await agent.saveIfDue();
    }
  } finally {
    ending.abort();
  }
}

/** Undoes the attempt, and has the scan wait in no worker's slot. */
export function putBack(
  run: JobRun,
  scanId: number,
  notice: string,
  seconds: number,
  waitTime: Date | null = null,
): Promise<void> {
  return run.postpone(seconds, notice, async (context) => {
    await discardAttempt(context, scanId);
    await writeAgentLog(context, scanId, (log) => log.info(`Waiting: ${notice}`));
    await updateScan(context, scanId, {
      progress: 'not_started',
      startTime: null,
      waitTime,
      notice: waitTime && notice,
    });
  });
}

/** The names whose addresses decide which scan windows and passive-only rules hold for the scan. */
export async function namesToPlace(context: Context, scan: Work): Promise<string[]> {
  return namesToLookUp(scan, await guards(context, scan.options.zone));
}

/** Gives nothing if a scan window is closed. The scan is then put back until it opens. */
export async function awaitTurn(run: JobRun, scanId: number, given?: LookUp): Promise<Turn | undefined> {
  await requireScansAllowed(run.context);
  const scan = await getScan(run.context, scanId);
  const lookUp = given ?? lookUpHere(run.context, scan);
  const rules = await guards(run.context, scan.options.zone);
  const terms = await termsOf(scan, rules, lookUp);
  if (!terms.wait) return { scan, guards: rules, terms, lookUp };
  const { time, notice } = terms.wait;
  const seconds = Math.min(Math.ceil((time - Date.now()) / 1000), LONGEST_WAIT_SECONDS);
  await putBack(run, scanId, notice, Math.max(seconds, 0), new Date(time));
  return undefined;
}

/** Throws `TermsChanged` if the scan must start over. */
export async function runOnce(run: JobRun, scanId: number, runner: Runner): Promise<void> {
  const turn = await awaitTurn(run, scanId, runner.lookUp);
  if (turn) await collectResults(run, scanId, (scan, agent) => scanTarget(run, scan, agent, turn, runner));
}

async function runInTurn(run: JobRun, { scanId }: AboutScan): Promise<void> {
  try {
    await runOnce(run, scanId, { eventsOf: (plan, { signal }) => scanInProcess(plan, { signal }) });
  } catch (error) {
    if (!(error instanceof TermsChanged)) throw error;
    await runInTurn(run, { scanId });
  }
}

export const runScan: JobDefinition<AboutScan> = { ...runScanJob, onFailure: failScan, run: runInTurn };
