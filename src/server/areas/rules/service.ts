import { z } from 'zod';
import { Refusal } from '@/domain/errors';
import { RULE_CONTEXTS, ruleContextOf } from '@/domain/rule';
import { type Access, can, requirePermission, requireUser } from '../../access';
import { audit } from '../../audit';
import { type Context, transact } from '../../context';
import type { Page, Paging } from '../../db/paging';
import { checkedActions, shownKwargs, type ActionInput } from './action-input';
import { actionNamed } from './actions/all';
import { forgetMatches } from './match-store';
import * as store from './store';
import { subjectOf } from './subjects';
import type { Rule, RuleValues } from './tables';

export { selectRule } from './store';

const MAX_NAME_LENGTH = 200;
const MAX_QUERY_LENGTH = 50_000;
const MAX_ACTIVE_RULES = 100;

const Filters = z.array(z.looseObject({ name: z.string() }));

export interface RuleInput {
  name: string;
  context: string;
  filter: { query: string };
  active?: boolean | null;
  sharedWithOrganisation?: boolean | null;
  actions?: ActionInput[] | null;
}

export function checkQuery(query: string): void {
  if (query.length > MAX_QUERY_LENGTH)
    throw new Refusal(`A filter may be at most ${MAX_QUERY_LENGTH} characters long.`);
  try {
    Filters.parse(JSON.parse(query));
  } catch {
    throw new Refusal(
      'filter.query must be the JSON text of a list such as [{"name": "risk", "selected": "HIGH"}].',
    );
  }
}

/** Call it outside a transaction: trying the filter may take a while. */
export async function checkedValues(context: Context, input: RuleInput, before?: Rule): Promise<RuleValues> {
  const name = input.name.trim();
  const { query } = input.filter;
  const values = {
    name,
    query,
    active: input.active ?? true,
    sharedWithOrganisation: input.sharedWithOrganisation ?? false,
  };
  if (!name || name.length > MAX_NAME_LENGTH)
    throw new Refusal(`Give it a name of 1 to ${MAX_NAME_LENGTH} characters.`);
  if (!/^\w{1,64}$/.test(input.context))
    throw new Refusal('The context must be one word, such as ScansSearch.');
  checkQuery(query);
  if (before && before.context !== (ruleContextOf(input.context) ?? input.context))
    throw new Refusal("A rule's context cannot change.");

  const inputs = input.actions ?? [];
  for (const { handler } of inputs) actionNamed(handler);
  if (!ruleContextOf(input.context) && inputs.length === 0) {
    if (values.sharedWithOrganisation) requirePermission(context.access, 'WRITE');
    return { ...values, context: input.context, actions: [] };
  }
  const subject = subjectOf(input);
  requirePermission(context.access, subject.write);
  await subject.condition(context, query);
  if (
    values.active &&
    !before?.active &&
    (await store.activeRules(context, subject.context)).length >= MAX_ACTIVE_RULES
  )
    throw new Refusal(`At most ${MAX_ACTIVE_RULES} rules about ${subject.noun}s may be active.`);
  return {
    ...values,
    context: subject.context,
    actions: await checkedActions(context, subject, inputs, before?.actions ?? []),
  };
}

/** An automation rule is recorded whole, since one that scans is its author's statement of authority. */
export function auditRule(context: Context, action: string, rule: Rule): Promise<void> {
  const actions = rule.actions.map((one) => ({
    handler: one.handler,
    ...Object.fromEntries(shownKwargs(one, false).map(({ arg, value }) => [arg.name, value])),
  }));
  const { name, query, active } = rule;
  return audit(context, action, {
    ruleId: rule.id,
    ...(actions.length > 0 && { name, query, active, actions }),
  });
}

/** Of the rules that a user can see. An admin may tidy up other people's. */
export function canEdit(access: Access, rule: Rule): boolean {
  return rule.authorId === access.userId || can(access, 'ADMIN');
}

export async function getRule(context: Context, id: number): Promise<Rule> {
  requirePermission(context.access, 'SELF_READ_WRITE');
  const rule = await store.selectRule(context, id);
  if (!rule) throw new Refusal('Rule not found', 'NOT_FOUND');
  return rule;
}

export async function requireEditable(context: Context, id: number): Promise<Rule> {
  const rule = await getRule(context, id);
  if (!canEdit(context.access, rule))
    throw new Refusal('Only its author or an admin may change this rule.', 'FORBIDDEN');
  return rule;
}

export function listRules(
  context: Context,
  listing: Paging & { context?: string | null; automation?: boolean | null },
): Promise<Page<Rule>> {
  requirePermission(context.access, 'SELF_READ_WRITE');
  const named = listing.context ? [ruleContextOf(listing.context) ?? listing.context] : undefined;
  return store.selectRules(context, named ?? (listing.automation ? RULE_CONTEXTS : undefined), listing);
}

export async function createRule(outer: Context, input: RuleInput): Promise<Rule> {
  requirePermission(outer.access, 'SELF_READ_WRITE');
  const values = await checkedValues(outer, input);
  return transact(outer, async (context) => {
    const rule = await store.insertRule(context, values);
    await auditRule(context, 'rule.create', rule);
    return rule;
  });
}

async function saveChange(outer: Context, id: number, change: Partial<Rule>): Promise<Rule> {
  return transact(outer, async (context) => {
    const before = await store.lockRule(context, id);
    if (!before) throw new Refusal('Rule not found', 'NOT_FOUND');
    const rule = await store.patchRule(context, id, change);
    // What it remembers of a past filter, or from before a pause, may no longer hold.
    if (rule.query !== before.query || (rule.active && !before.active)) await forgetMatches(context, id);
    await auditRule(context, 'rule.update', rule);
    return rule;
  });
}

/** Whoever saves an automation rule becomes its author, so that nobody acts under another's name. */
export async function updateRule(context: Context, id: number, input: RuleInput): Promise<Rule> {
  const values = await checkedValues(context, input, await requireEditable(context, id));
  return saveChange(context, id, {
    ...values,
    ...(values.actions.length > 0 && { authorId: requireUser(context.access) }),
  });
}

/** Switching a rule off always works, even when what its actions name is gone. */
export async function setRuleActive(context: Context, id: number, active: boolean): Promise<Rule> {
  const rule = await requireEditable(context, id);
  if (!active) return saveChange(context, id, { active });
  const actions = rule.actions.map((action) => ({
    handler: action.handler,
    kwargs: shownKwargs(action, true).map(({ arg, value }) => ({ name: arg.name, value })),
  }));
  return updateRule(context, id, { ...rule, active, actions, filter: rule });
}

export function deleteRule(outer: Context, id: number): Promise<void> {
  return transact(outer, async (context) => {
    await requireEditable(context, id);
    const monitor = await store.monitorUsing(context, id);
    if (monitor)
      throw new Refusal(
        `The monitor "${monitor.name}" uses this search. Change or delete it first.`,
        'CONFLICT',
      );
    await store.removeRule(context, id);
    await audit(context, 'rule.delete', { ruleId: id });
  });
}
