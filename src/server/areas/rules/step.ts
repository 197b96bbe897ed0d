// One batch of a run, and the end of a run. Both take a transaction in which the rule is locked.
import { sql } from 'kysely';
import { Refusal } from '@/domain/errors';
import { can } from '../../access';
import type { Context } from '../../context';
import { actingFor } from '../accounts/acting';
import type { ActionDefinition, Step } from './actions/action';
import { actionNamed } from './actions/all';
import { SAMPLE_SIZE, tellOfRuns } from './news';
import { reportProblem } from './problem';
import { patchRun, runBefore } from './run-store';
import { subjectOf, type Condition } from './subjects';
import type { Outcome, Rule, RuleRun } from './tables';

/** How a rule appears in the trail of all that it causes. */
export const markOf = ({ id }: Rule): string => `rule:${id}`;

export interface Readied {
  author: Context;
  condition: Condition;
}

/** Refuses if the author may no longer do what the rule does, or its filter no longer works. */
export async function ready(context: Context, rule: Rule): Promise<Readied> {
  const subject = subjectOf(rule);
  const author = await actingFor(context, rule.authorId, [...(context.cause?.trail ?? []), markOf(rule)]);
  if (!can(author.access, subject.write))
    throw new Refusal(
      `Its author may no longer edit ${subject.noun}s. An admin can save the rule to take it over.`,
    );
  author.cause &&= { ...author.cause, ruleName: rule.name };
  return { author, condition: await subject.condition(author, rule.query) };
}

/** The author's rights, in a transaction. */
export const asAuthor = (context: Context, { author }: Readied): Context => ({
  ...context,
  access: author.access,
  cause: author.cause,
});

/** An action that is refused leaves nothing half done, and the others go ahead. */
async function attempt(context: Context, action: ActionDefinition, step: Step): Promise<Outcome> {
  await sql`savepoint action`.execute(context.db);
  try {
    const obstacle = await action.obstacle?.(context);
    if (obstacle) throw new Refusal(obstacle);
    return { handler: action.name, count: step.ids.length, ...(await action.act?.(context, step)) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await sql`rollback to savepoint action`.execute(context.db);
    return { handler: action.name, count: 0, problem: error.message };
  }
}

export async function actOn(context: Context, rule: Rule, run: RuleRun, ids: number[]): Promise<RuleRun> {
  const subject = subjectOf(rule);
  const outcomes: Outcome[] = [];
  for (const { handler, kwargs } of rule.actions) {
    const { count, problem } = await attempt(context, actionNamed(handler), {
      rule,
      run,
      subject,
      ids,
      kwargs,
    });
    const earlier = run.outcomes.find((outcome) => outcome.handler === handler);
    outcomes.push({ handler, count: count + (earlier?.count ?? 0), problem: earlier?.problem ?? problem });
  }
  const named = await subject.describe(context, ids.slice(0, SAMPLE_SIZE - run.sample.length));
  const tells = rule.actions.some(({ handler }) => actionNamed(handler).tell);
  return patchRun(context, run.id, {
    outcomes,
    recordCount: run.recordCount + ids.length,
    untoldCount: tells ? run.untoldCount + ids.length : 0,
    sample: [...run.sample, ...named.map(({ id, label, path }) => ({ id, label, path }))],
    lastRecordId: Math.max(run.lastRecordId, ...ids),
  });
}

export const problemOf = (run: RuleRun | undefined): string | undefined =>
  run?.outcomes.find(({ problem }) => problem)?.problem;

/** Each problem of a run, after the label of the action that met it. */
export function problemsInWords({ outcomes }: RuleRun): string[] {
  return outcomes.flatMap(({ handler, problem }) =>
    problem ? [handler ? `${actionNamed(handler).label}: ${problem}` : problem] : [],
  );
}

export async function endRun(context: Context, rule: Rule, run: RuleRun, problem?: string): Promise<void> {
  const outcomes = problem ? [{ handler: null, count: 0, problem }, ...run.outcomes] : run.outcomes;
  const ended = await patchRun(context, run.id, { outcomes, endTime: new Date() });
  const trouble = problemOf(ended);
  if (trouble && !problemOf(await runBefore(context, run))) await reportProblem(context, rule, trouble);
  if (ended.untoldCount > 0) await tellOfRuns(context, rule, { atOnce: run.trigger === 'MANUAL' });
}
