import { Refusal } from '@/domain/errors';
import type { ScanPlan } from '@/scan/plan';
import { scanInProcess } from '@/scan/process/parent';
import type { Context } from '../../context';
import { getFile } from '../../files/files';
import type { JobDefinition, JobRun } from '../../queue/definition';
import { openCredentials } from '../credentials/service';
import { openReach, type Reach } from '../scans/reach-service';
import { getScan } from '../scans/scan-service';
import { hostsWithAccess } from '../scans/targets';
import { asScan, getTrial, runTrialJob, stepsInWords } from './trial-service';
import { clearSteps, insertStep, patchTrial, type TrialSetup } from './trial-store';
import { openUiRules } from './use-service';

const MAX_SECONDS = 900;

async function targetOf(context: Context, setup: TrialSetup): Promise<ScanPlan['target']> {
  const { urls, scanId, appHosts, credentialIds = [] } = setup;
  const credentials = await openCredentials(context, credentialIds, hostsWithAccess(asScan(setup)));
  if (scanId === undefined) return { kind: 'web', urls, options: { credentials } };
  const { fileId } = await getScan(context, scanId);
  if (fileId === null) throw new Refusal('The build of that scan is no longer kept.');
  const { hash, name } = await getFile(context, fileId);
  return {
    kind: 'android',
    name,
    path: context.platform.files.localPath(hash),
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
    adb: context.platform.config.adb,
    uiRules: await openUiRules(context, asScan(setup)),
    trial: true,
  };
}

async function tryRule(run: JobRun, { trialId }: { trialId: number }): Promise<void> {
  const { setup } = await getTrial(run.context, trialId);
  const reach = await openReach(run.context, asScan(setup), `trial-${trialId}`);
  const plan = await planOf(run.context, setup, reach);
  const steps = stepsInWords(plan.uiRules?.at(-1)?.steps ?? []);
  await run.transact(async (context) => {
    await clearSteps(context, trialId);
    await patchTrial(context, trialId, { state: 'running', steps });
  });
  const ending = new AbortController();
  const signal = AbortSignal.any([run.signal, ending.signal]);
  reach.watch(signal).catch((error: unknown) => ending.abort(error));
  try {
    for await (const event of scanInProcess(plan, { signal, limits: { seconds: MAX_SECONDS } })) {
      if (event.type === 'progress') run.progress(event.fraction, event.step);
      if (event.type === 'step' && event.step.index < steps.length)
        await run.transact((context) => insertStep(context, trialId, event.step));
      if (event.type === 'tried') {
        const { passed, message } = event;
        return await run.finish((context) =>
          patchTrial(context, trialId, { state: passed ? 'passed' : 'failed', message }),
        );
      }
    }
  } finally {
    ending.abort();
  }
  throw new Refusal('The trial ended without an outcome.');
}

export const runTrial: JobDefinition<{ trialId: number }> = {
  ...runTrialJob,
  // A second try would send the login again, with nobody watching.
  tries: 1,
  run: tryRule,
  onFailure: (context, { trialId }, message) => patchTrial(context, trialId, { state: 'failed', message }),
};
