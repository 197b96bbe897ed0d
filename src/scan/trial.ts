import { Refusal } from '@/domain/errors';
import type { StepOutcome, TrialEnding } from '@/domain/ui-rule';
import type { ReportProgress } from '@/facts/subject';
import type { ScanEvent, ScanPlan } from './plan';

async function tryRules(
  plan: ScanPlan,
  report: ReportProgress,
  onStep: (step: StepOutcome) => void,
): Promise<TrialEnding> {
  const { target, scope, uiRules } = plan;
  if (target.kind === 'android')
    return (await import('./device/trial')).tryOnDevice({ ...plan, target }, report, onStep);
  if (target.kind !== 'web') throw new Refusal('A rule is tried on a site or an Android app.');
  const { tryOnWeb } = await import('@/gather/web/steps/trial');
  return tryOnWeb(target.urls, scope, { options: target.options, uiRules }, onStep);
}

/** Runs a plan's rules and no check. It sends each step of the last rule, and then how the trial ended. */
export async function runTrial(plan: ScanPlan, emit: (event: ScanEvent) => void): Promise<void> {
  const { length } = plan.uiRules?.at(-1)?.steps ?? [];
  const report: ReportProgress = (fraction, step) => emit({ type: 'progress', fraction, step });
  const ending = await tryRules(plan, report, (step) => {
    emit({ type: 'step', step });
    report((step.index + 1) / (length + 1), `Step ${step.index + 1} of ${length}`);
  });
  emit({ type: 'tried', ...ending });
}
