// A rule acts on a record when it starts to match, and not again until it has stopped matching.
import { Refusal } from '@/domain/errors';
import type { RuleContext } from '@/domain/rule';
import type { Context } from '../../context';
import { batchesOf } from '../../db/batches';
import { reactTo, type EventType, type JobDefinition, type JobRun } from '../../queue/definition';
import { assetsChanged } from '../assets/events';
import { candidatesChanged } from '../discovery/events';
import { ticketNews, ticketsChanged } from '../tickets/events';
import { forgetMatches, rememberMatches } from './match-store';
import { insertRun, latestRuns } from './run-store';
import { actOn, asAuthor, endRun, markOf, problemOf, ready, type Readied } from './step';
import { activeRules, lockRule } from './store';
import { among, idsMeeting, subjectOf } from './subjects';
import type { Rule } from './tables';

const MAX_CHAIN = 5;

/** Why the rule must not act on a change with this history. */
function loopIn(trail: string[], rule: Rule): string | undefined {
  if (trail.includes(markOf(rule)))
    return 'It did not act again on a change that it had caused itself. Check for rules that undo each other.';
  const rules = trail.filter((mark) => mark.startsWith('rule:'));
  return rules.length >= MAX_CHAIN
    ? `It did not act, since ${MAX_CHAIN} rules had already set each other off.`
    : undefined;
}

/** A problem that lasts is logged once. */
async function logProblem(context: Context, rule: Rule, problem: string): Promise<void> {
  const [latest] = await latestRuns(context, [rule.id]);
  if (problemOf(latest) !== problem)
    await endRun(context, rule, await insertRun(context, rule.id, 'CHANGE'), problem);
}

async function judge(context: Context, rule: Rule, readied: Readied, ids: number[]): Promise<void> {
  const matching = new Set(await idsMeeting(context, subjectOf(rule), among(readied.condition, ids)));
  await forgetMatches(
    context,
    rule.id,
    ids.filter((id) => !matching.has(id)),
  );
  const fresh = await rememberMatches(context, rule.id, [...matching]);
  if (fresh.length === 0) return;
  const loop = loopIn(context.cause?.trail ?? [], rule);
  if (loop) return logProblem(context, rule, loop);
  const author = asAuthor(context, readied);
  await endRun(author, rule, await actOn(author, rule, await insertRun(context, rule.id, 'CHANGE'), fresh));
}

async function applyRule(job: JobRun, rule: Rule, ids: number[]): Promise<void> {
  const whileActive = (work: (context: Context, locked: Rule) => Promise<void>): Promise<void> =>
    job.transact(async (context) => {
      const locked = await lockRule(context, rule.id);
      if (locked?.active && locked.query === rule.query && locked.authorId === rule.authorId)
        await work(context, locked);
    });
  try {
    const readied = await ready(job.context, rule);
    for (const batch of batchesOf(ids, subjectOf(rule).batchSize))
      await whileActive((context, locked) => judge(context, locked, readied, batch));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await whileActive((context, locked) => logProblem(context, locked, error.message));
  }
}

function applyRulesOn<Data>(
  event: EventType<Data>,
  ruleContext: RuleContext,
  idsOf: (data: Data) => number[],
): JobDefinition<Data> {
  return reactTo(event, {
    name: `rule.on-${event.name}`,
    wanted: async (context, data) =>
      idsOf(data).length > 0 && (await activeRules(context, ruleContext)).length > 0,
    async run(job, data) {
      for (const rule of await activeRules(job.context, ruleContext)) await applyRule(job, rule, idsOf(data));
    },
  });
}

export const onAssets = applyRulesOn(assetsChanged, 'Inventory', ({ assetIds }) => assetIds);
export const onCandidates = applyRulesOn(candidatesChanged, 'AttackSurface', ({ nodeIds }) => nodeIds);
export const onTickets = applyRulesOn(ticketsChanged, 'Remediation', ({ ticketIds }) => ticketIds);

/** A deadline passes with no edit, and yet takes a ticket out of its SLO. */
export const onDeadlines = applyRulesOn(ticketNews, 'Remediation', ({ kind, ticketIds }) =>
  kind === 'overdue' ? ticketIds : [],
);
