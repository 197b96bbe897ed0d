import { randomUUID } from 'node:crypto';
import { Refusal } from '@/domain/errors';
import { MAX_URLS_PER_SCAN } from '@/domain/scan';
import { uiRulePath, type TrialState } from '@/domain/ui-rule';
import { describeStep, type UiStep } from '@/domain/ui-step';
import { parseChoices, type TypedChoices } from '@/domain/ui-rule-input';
import { parseWebAddress } from '@/domain/web-address';
import { maskUrl } from '@/facts/web-masking';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { json, storable } from '../../db/json';
import { endJob, enqueue, type JobType } from '../../queue/jobs';
import { requireCredentials } from '../credentials/service';
import { requireReachable } from '../scans/reach-service';
import { requireAppKept } from '../scans/retention/pruned';
import { checkedRoute, openRoute, type RouteInput } from '../scans/routing';
import { getScan } from '../scans/scan-service';
import type { Scan } from '../scans/tables';
import { hostsWithAccess } from '../scans/targets';
import type { Work } from '../scans/watch';
import { getUiRule, jobsOfRule, lockNames, type UiRule } from '../ui-rules/service';
import * as store from './trial-store';
import { requireUiRules } from '../ui-rules/use-service';

export type { TrialSetup } from './trial-store';

export interface AboutTrial {
  trialId: number;
}

export const runTrialJob: JobType<AboutTrial> = { name: 'ui-rule.trial', lane: 'scans' };
/** A scanner claims it. */
export const remoteTrialJob: JobType<AboutTrial> = { name: 'ui-rule.remote-trial', lane: 'events' };

export interface TrialRequest extends RouteInput {
  ruleId: number;
  args?: NonNullable<NonNullable<TypedChoices>[number]>['args'];
  urls?: string[] | null;
  scanId?: number | null;
  after?: TypedChoices;
  credentialIds?: number[] | null;
}

export function stepsInWords(steps: UiStep[]): string[] {
  return steps.map((step) =>
    describeStep(
      step.action === 'open' && URL.canParse(step.url) ? { ...step, url: maskUrl(step.url) } : step,
    ),
  );
}

/** The scan that a trial stands for. */
export function asScan({ urls, scanId, ...options }: store.TrialSetup): Pick<Scan, 'type'> & Work {
  return scanId === undefined
    ? { type: 'web', profile: 'Full Web Scan', urls, networks: [], options }
    : { type: 'android', profile: 'Full Scan', urls, networks: [], options };
}

export function stateOf({ state, jobStatus }: store.Trial): TrialState {
  const isCutOff = (state === 'waiting' || state === 'running') && (jobStatus ?? 'REVOKED') === 'REVOKED';
  return isCutOff ? 'stopped' : state;
}

async function placeOf(
  context: Context,
  { platform }: UiRule,
  request: TrialRequest,
): Promise<
  Pick<store.TrialSetup, 'urls' | 'scanId' | 'appHosts' | 'zone' | 'scannerId'> & { target: string }
> {
  const chosen = await checkedRoute(context, request);
  if (request.scanId != null || platform === 'android') {
    const scan = request.scanId == null ? undefined : await getScan(context, request.scanId);
    if (scan) requireAppKept(scan);
    if (scan?.type !== 'android' || scan.fileId === null)
      throw new Refusal('Choose a scan of an Android app, whose build the trial installs.');
    const { appHosts } = scan.options;
    // In another zone, the same address may be another machine.
    const isChosen = chosen.zone !== undefined || Boolean(request.zone?.trim());
    const route = isChosen ? chosen : await openRoute(context, scan.options, appHosts ?? []);
    return { ...route, urls: [], scanId: scan.id, appHosts, target: scan.target };
  }
  const typed = (request.urls ?? []).filter((url) => url.trim());
  if (typed.length === 0) throw new Refusal('Enter the URL of the site to try the rule on.');
  if (typed.length > MAX_URLS_PER_SCAN) throw new Refusal(`A trial takes at most ${MAX_URLS_PER_SCAN} URLs.`);
  const urls = [...new Set(typed.map((url) => parseWebAddress(url).href))];
  return { ...chosen, urls, target: storable(urls.join(', ')) };
}

export async function getTrial(context: Context, id: number): Promise<store.Trial> {
  requirePermission(context.access, 'READ');
  const trial = await store.findTrial(context, id);
  if (!trial) throw new Refusal('Trial run not found. A rule keeps only its latest.', 'NOT_FOUND');
  return trial;
}

/** Starting a trial is the caller's statement of authority over its target, which the audit row records. */
export function startTrial(outer: Context, request: TrialRequest): Promise<store.Trial> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => {
    await lockNames(context);
    const rule = await getUiRule(context, request.ruleId);
    const { target, ...place } = await placeOf(context, rule, request);
    const setup: store.TrialSetup = {
      ...place,
      uiRules: parseChoices([...(request.after ?? []), { ruleId: rule.id, args: request.args }]),
      credentialIds: request.credentialIds?.length ? [...new Set(request.credentialIds)] : undefined,
    };
    const scan = asScan(setup);
    await requireCredentials(context, setup.credentialIds ?? [], hostsWithAccess(scan));
    await requireUiRules(context, scan);
    await requireReachable(context, scan);
    if ((await jobsOfRule(context, rule.id)).length > 0)
      throw new Refusal('A trial of this rule is running. Wait for it, or stop it.', 'CONFLICT');
    const jobId = randomUUID();
    const steps = stepsInWords(rule.steps);
    const trialId = await store.insertTrial(context, {
      ruleId: rule.id,
      jobId,
      target,
      setup: json(setup),
      steps,
    });
    await enqueue(
      context,
      setup.zone === undefined ? runTrialJob : remoteTrialJob,
      { trialId },
      { id: jobId, title: `Trial of ${rule.name}`, path: uiRulePath(rule.id) },
    );
    await audit(context, 'ui-rule.test', { uiRuleId: rule.id, name: rule.name, target, ...setup });
    return getTrial(context, trialId);
  });
}

export function stopTrial(outer: Context, id: number): Promise<store.Trial> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => {
    const { jobId, ruleId } = await getTrial(context, id);
    await endJob(context, jobId, 'REVOKED');
    await audit(context, 'ui-rule.stop-trial', { uiRuleId: ruleId, trialId: id });
    return getTrial(context, id);
  });
}
