import { Refusal } from '@/domain/errors';
import type { TrialEnding } from '@/domain/ui-rule';
import type { ScanEvent, ScanPlan } from '@/scan/plan';
import { scanInProcess } from '@/scan/process/parent';
import type { Context } from '../../context';
import { getFile } from '../../files/files';
import type { JobDefinition, JobRun } from '../../queue/definition';
import { openCredentials } from '../credentials/service';
import { openReach, type Reach } from '../scans/reach-service';
import { requireAppKept } from '../scans/retention/pruned';
import { getScan } from '../scans/scan-service';
import { hostsWithAccess } from '../scans/targets';
import type { LookUp, Terms } from '../scans/terms';
import { asScan, getTrial, runTrialJob, stepsInWords, type AboutTrial } from './trial-service';
import { clearSteps, insertStep, patchTrial, type TrialSetup } from './trial-store';
import { openUiRules } from '../ui-rules/use-service';

const MAX_SECONDS = 900;

async function targetOf(context: Context, setup: TrialSetup): Promise<ScanPlan['target']> {
  const { urls, scanId, appHosts, credentialIds = [] } = setup;
  const credentials = await openCredentials(context, credentialIds, hostsWithAccess(asScan(setup)));
  if (scanId === undefined) return { kind: 'web', urls, options: { credentials } };
  const scan = await getScan(context, scanId);
  requireAppKept(scan);
  const { fileId } = scan;
  if (fileId === null) throw new Refusal('The build of that scan is no longer kept.');
  const { hash, name } = await getFile(context, fileId);
  return {
    kind: 'android',
    name,
    path: await context.platform.files.localPath(hash),
    hosts: appHosts,
    credentials,
  };
}

async function planOf(context: Context, setup: TrialSetup, { scope }: Reach): Promise<ScanPlan> {
  const target = await targetOf(context, setup);
  const profile = target.kind === 'web' ? 'Full Web Scan' : 'Full Scan';
  return {
    target,
    profile,
    scope,
    adb: setup.zone === undefined ? context.platform.config.adb : undefined,
    uiRules: await openUiRules(context, asScan(setup)),
    trial: true,
  };
}

/** The machine that runs a trial: this one, or a remote scanner. */
interface Runner {
  lookUp?: LookUp;
  eventsOf(
    plan: ScanPlan,
    running: { scan: ReturnType<typeof asScan>; terms: Terms; signal: AbortSignal },
  ): AsyncIterable<ScanEvent>;
}

const HERE: Runner = {
  eventsOf: (plan, { signal }) => scanInProcess(plan, { signal, limits: { seconds: MAX_SECONDS } }),
};

export async function tryRule(run: JobRun, trialId: number, runner: Runner): Promise<void> {
  const { setup } = await getTrial(run.context, trialId);
  const scan = asScan(setup);
  const reach = await openReach(run.context, scan, `trial-${trialId}`, runner.lookUp);
  const plan = await planOf(run.context, setup, reach);
  const steps = stepsInWords(plan.uiRules?.at(-1)?.steps ?? []);
  await run.transact(async (context) => {
    await clearSteps(context, trialId);
    await patchTrial(context, trialId, { state: 'running', steps });
  });
  const ending = new AbortController();
  const signal = AbortSignal.any([run.signal, ending.signal]);
  reach.watch(signal).catch((error: unknown) => ending.abort(error));
  let outcome: TrialEnding | undefined;
  try {
    for await (const event of runner.eventsOf(plan, { scan, terms: reach.terms, signal })) {
      if (event.type === 'progress') run.progress(event.fraction, event.step);
      if (event.type === 'step' && event.step.index < steps.length)
        await run.transact((context) => insertStep(context, trialId, event.step));
      if (event.type === 'tried') outcome = event;
    }
  } finally {
    ending.abort();
  }
  if (!outcome) throw new Refusal('The trial ended without an outcome.');
  const change = { state: outcome.passed ? 'passed' : 'failed', message: outcome.message } as const;
  await run.finish((context) => patchTrial(context, trialId, change));
}

export const runTrial: JobDefinition<AboutTrial> = {
  ...runTrialJob,
  // A second try would send the login again, with nobody watching.
  tries: 1,
  run: (run, { trialId }) => tryRule(run, trialId, HERE),
  onFailure: (context, { trialId }, message) => patchTrial(context, trialId, { state: 'failed', message }),
};
