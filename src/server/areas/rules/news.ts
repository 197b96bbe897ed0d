import { transact, type Context } from '../../context';
import type { Schedule } from '../../queue/definition';
import { eachApart } from '../../queue/each-apart';
import { actionNamed } from './actions/all';
import { rulesWithUntoldRuns, takeUntoldRuns } from './run-store';
import { lockRule, patchRule } from './store';
import { subjectOf } from './subjects';
import type { Rule } from './tables';

export const SAMPLE_SIZE = 20;

const QUIET_MS = 60_000;

/** A rule speaks at most once a minute, so that a large import makes a few messages and not hundreds. */
export async function tellOfRuns(context: Context, rule: Rule, { atOnce = false } = {}): Promise<void> {
  if (!atOnce && rule.toldTime && Date.now() - rule.toldTime.getTime() < QUIET_MS) return;
  const runs = await takeUntoldRuns(context, rule.id);
  if (runs.length === 0) return;
  const count = runs.reduce((sum, run) => sum + run.untoldCount, 0);
  const sample = runs.flatMap((run) => run.sample).slice(0, SAMPLE_SIZE);
  for (const { handler, kwargs } of rule.actions)
    await actionNamed(handler).tell?.(context, { rule, subject: subjectOf(rule), count, sample, kwargs });
  await patchRule(context, rule.id, { toldTime: new Date() });
}

export const tellHeldNews: Schedule = {
  name: 'tell-rule-news',
  cron: '* * * * *',
  async run(platform) {
    await eachApart(platform, await rulesWithUntoldRuns(platform), (outer, { ruleId }) =>
      transact(outer, async (context) => {
        const rule = await lockRule(context, ruleId);
        if (rule) await tellOfRuns(context, rule);
      }),
    );
  },
};
