import { Refusal } from '@/domain/errors';
import { requirePermission } from '../../access';
import { transact, type Context } from '../../context';
import { storable } from '../../db/json';
import type { Page, Paging } from '../../db/paging';
import type { JobDefinition } from '../../queue/definition';
import { endJob, enqueue } from '../../queue/jobs';
import type { Job } from '../../queue/tables';
import { rememberMatches } from './match-store';
import { logPathOf } from './problem';
import { findRun, insertRun, pageOfRuns } from './run-store';
import { auditRule, checkedValues, checkQuery, getRule, requireEditable, type RuleInput } from './service';
import { actOn, asAuthor, endRun, problemsInWords, ready } from './step';
import { insertRule, lockRule, rulesByIds } from './store';
import { after, idsMeeting, pageMeeting, subjectOf } from './subjects';
import type { Mention, Rule, RuleRun } from './tables';

interface AboutRun {
  ruleId: number;
  runId: number;
}

/** Does nothing once the rule is deleted. */
async function withRun<Result>(
  context: Context,
  { ruleId, runId }: AboutRun,
  work: (rule: Rule, run: RuleRun) => Promise<Result>,
): Promise<Result | undefined> {
  const rule = await lockRule(context, ruleId);
  const run = await findRun(context, runId);
  return rule && run && work(rule, run);
}

/** Acts on all that match, in batches, as the rule stood when the job began. A refused action fails the job at its end. */
export const runRule: JobDefinition<AboutRun> = {
  name: 'rule.run',
  lane: 'tasks',
  onFailure: (context, about, message) =>
    withRun(context, about, (rule, run) => endRun(context, rule, run, message)),
  async run(job, about) {
    const [rule] = await rulesByIds(job.context, [about.ruleId]);
    if (!rule) return;
    const subject = subjectOf(rule);
    const readied = await ready(job.context, rule);
    const { count: total } = (
      await pageMeeting(readied.author, subject, readied.condition, { numberElements: 1 })
    ).pageInfo;
    const step = (context: Context): Promise<RuleRun | undefined> =>
      withRun(context, about, async (_locked, run) => {
        const ids = await idsMeeting(context, subject, after(readied.condition, run.lastRecordId));
        if (ids.length === 0) return undefined;
        if (rule.active) await rememberMatches(context, rule.id, ids);
        return actOn(asAuthor(context, readied), rule, run, ids);
      });
    for (let run = await job.transact(step); run; run = await job.transact(step))
      job.progress(
        Math.min(1, run.recordCount / Math.max(1, total)),
        `${run.recordCount} of ${total} ${subject.noun}s`,
      );
    await job.finish((context) =>
      withRun(context, about, async (_locked, run) => {
        await endRun(context, rule, run);
        const problems = problemsInWords(run).join(' ');
        if (problems) await endJob(context, job.id, 'FAILURE', storable(problems));
      }),
    );
  },
};

async function start(context: Context, rule: Rule): Promise<Job> {
  const run = await insertRun(context, rule.id, 'MANUAL');
  await auditRule(context, 'rule.execute', rule);
  return enqueue(
    context,
    runRule,
    { ruleId: rule.id, runId: run.id },
    { title: `Rule "${rule.name}"`, path: logPathOf(rule) },
  );
}

/** Runs a saved rule, or one that is given whole and not saved. */
export async function executeRule(
  outer: Context,
  { ruleId, rule: input }: { ruleId?: number | null; rule?: RuleInput | null },
): Promise<Job> {
  if (ruleId != null && !input) {
    const rule = await requireEditable(outer, ruleId);
    requirePermission(outer.access, subjectOf(rule).write);
    return transact(outer, (context) => start(context, rule));
  }
  if (ruleId != null || !input) throw new Refusal('Give either ruleId or rule.');
  requirePermission(outer.access, subjectOf(input).write);
  const values = await checkedValues(outer, { ...input, active: false });
  return transact(outer, async (context) =>
    start(context, await insertRule(context, { ...values, oneOff: true })),
  );
}

export async function previewRule(
  context: Context,
  preview: Paging & { context: string; filter: { query: string } },
): Promise<Page<Mention>> {
  const subject = subjectOf(preview);
  requirePermission(context.access, subject.read);
  checkQuery(preview.filter.query);
  return pageMeeting(context, subject, await subject.condition(context, preview.filter.query), preview);
}

export async function listRuns(
  context: Context,
  { ruleId, ...paging }: Paging & { ruleId?: number | null },
): Promise<Page<RuleRun>> {
  requirePermission(context.access, 'SELF_READ_WRITE');
  if (ruleId != null) await getRule(context, ruleId);
  return pageOfRuns(context, ruleId, paging);
}
