import type { PageRecords } from '@/gather/web/crawl/tour';
import type { AssetResult } from '@/scan/plan';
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
import { guards, type Guard } from './safety-store';
import { getScan, updateScan } from './scan-store';
import type { Scan } from './tables';
import { termsOf, type Terms } from './terms';
import { insertUiNode } from './ui-node-store';
import { TermsChanged, watchTerms } from './watch';

/** A waiting scan looks again this often, since its asset may be deleted or its name may move. */
const LONGEST_WAIT_SECONDS = 900;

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
  start: { guards: Guard[]; terms: Terms },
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
  watchTerms(run.context, scan, start, signal).catch((error: unknown) => ending.abort(error));
  try {
    for await (const event of scanInProcess(plan, { signal })) {
      if (event.type === 'progress') {
        run.progress(event.fraction * SCANNING_SHARE, event.step);
        if (event.begun) agent.begin(event.begun);
      } else if (event.type === 'log') agent.add(event.entry);
      else if (event.type === 'exchanges') await recorder.add(event.exchanges);
      else if (event.type === 'page')
        await run.transact((context) => savePage(context, scan.id, event.records));
      else yield withAgentGaps(ofExpectedApp(scan, event.result), agents);
      await agent.saveIfDue();
    }
  } finally {
    ending.abort();
  }
}

function wait(run: JobRun, scanId: number, { time, notice }: NonNullable<Terms['wait']>): Promise<void> {
  const seconds = Math.min(Math.ceil((time - Date.now()) / 1000), LONGEST_WAIT_SECONDS);
  return run.postpone(Math.max(seconds, 0), notice, async (context) => {
    await discardAttempt(context, scanId);
    await writeAgentLog(context, scanId, (log) => log.info(`Waiting: ${notice}`));
    await updateScan(context, scanId, {
      progress: 'not_started',
      startTime: null,
      waitTime: new Date(time),
      notice,
    });
  });
}

async function runInTurn(run: JobRun, { scanId }: AboutScan): Promise<void> {
  await requireScansAllowed(run.context);
  const rules = await guards(run.context);
  const terms = await termsOf(run.context, await getScan(run.context, scanId), rules);
  if (terms.wait) return wait(run, scanId, terms.wait);
  try {
    await collectResults(run, scanId, (scan, agent) =>
      scanTarget(run, scan, agent, { guards: rules, terms }),
    );
  } catch (error) {
    if (!(error instanceof TermsChanged)) throw error;
    await runInTurn(run, { scanId });
  }
}

export const runScan: JobDefinition<AboutScan> = { ...runScanJob, onFailure: failScan, run: runInTurn };
