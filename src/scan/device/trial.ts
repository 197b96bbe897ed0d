import { messageOf, Refusal } from '@/domain/errors';
import { describeFailure, type StepOutcome } from '@/domain/ui-rule';
import type { ReportProgress } from '@/facts/subject';
import { picturesOf } from '@/gather/device/pictures';
import { withAppOnDevice, type Session } from '@/gather/device/session';
import { runSteps } from '@/gather/device/steps';
import type { AppTarget, ScanPlan } from '../plan';
import { NO_ADB } from './coverage';
import { sessionPlanOf } from './run';

async function sightOf({
  driver,
  redactor,
  app,
}: Session): Promise<Pick<StepOutcome, 'place' | 'screenshot'>> {
  const screen = await driver.look();
  if (screen.packageName !== app.id) return { place: 'Outside the app' };
  return { place: screen.activity, screenshot: (await picturesOf(driver, screen, redactor))?.screenshot };
}

/** Installs the app, runs the plan's rules in order, and tells of each step of the last. It records no traffic. */
export async function tryOnDevice(
  { adb, ...plan }: ScanPlan & { target: AppTarget },
  report: ReportProgress,
  onStep: (step: StepOutcome) => void,
): Promise<{ passed: boolean; message: string }> {
  const rules = plan.uiRules ?? [];
  const listener = {
    step: (text: string) => report(0, text),
    warn: () => undefined,
    record: () => undefined,
  };

  async function run(session: Session): Promise<void> {
    session.traffic.leavesEncrypted = true;
    await session.driver.launch();
    for (const [at, rule] of rules.entries()) {
      report(at / rules.length, `Running "${rule.name}"`);
      for await (const { index, outcome, detail } of runSteps(session.driver, rule, session.redactor)) {
        if (at === rules.length - 1) onStep({ index, outcome, detail, ...(await sightOf(session)) });
        if (outcome === 'failed') throw new Refusal(describeFailure(rule, `Step ${index + 1}: ${detail}`));
      }
    }
  }

  try {
    if (!adb) throw new Refusal(`The trial needs an Android device. ${NO_ADB}`);
    await withAppOnDevice(sessionPlanOf({ ...plan, adb }), listener, run);
    return { passed: true, message: 'Every step passed.' };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { passed: false, message: messageOf(error) };
  }
}
