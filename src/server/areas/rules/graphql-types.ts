import type { FilterOption } from '@/domain/filter';
import { DELIVERY_STATES } from '@/domain/integration';
import { ARGUMENT_KINDS } from '@/domain/rule';
import { counted } from '@/domain/wording';
import { can } from '../../access';
import { batchMany, batchOne } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import { loadUser, UserType } from '../accounts/graphql-types';
import { shownKwargs } from './action-input';
import type { ActionDefinition, Argument } from './actions/action';
import { actionNamed } from './actions/all';
import { deliveriesOfRuns, type DeliveryGroup } from './delivery-store';
import { latestRuns } from './run-store';
import { canEdit } from './service';
import { problemsInWords } from './step';
import { rulesByIds } from './store';
import { subjectOf } from './subjects';
import { RULE_TRIGGERS, type Mention, type Rule, type RuleAction, type RuleRun } from './tables';

const loadRule = batchOne(rulesByIds, (rule) => rule.id);
const loadLatestRun = batchOne(latestRuns, (run) => run.ruleId);
const loadDeliveries = batchMany(deliveriesOfRuns, (delivery) => delivery.runId);

const OptionType = builder.objectRef<FilterOption>('RuleArgumentOption').implement({
  fields: (t) => ({ value: t.exposeString('value'), label: t.exposeString('label') }),
});

const ArgumentType = builder.objectRef<{ arg: Argument; value: string | null }>('RuleArgument').implement({
  fields: (t) => ({
    name: t.string({ resolve: ({ arg }) => arg.name }),
    value: t.exposeString('value', { nullable: true, description: 'Always null for a secret.' }),
    label: t.string({ resolve: ({ arg }) => arg.label }),
    description: t.string({ nullable: true, resolve: ({ arg }) => arg.description }),
    kind: t.field({
      type: builder.enumType('RuleArgumentKind', { values: ARGUMENT_KINDS }),
      resolve: ({ arg }) => arg.kind,
    }),
    required: t.boolean({ resolve: ({ arg }) => !arg.optional }),
    options: t.field({ type: [OptionType], resolve: ({ arg }, _, context) => arg.options?.(context) ?? [] }),
  }),
});

export const DefinitionType = builder.objectRef<ActionDefinition>('ActionDefinition').implement({
  fields: (t) => ({
    name: t.exposeString('name', { description: "An action's `handler`." }),
    label: t.exposeString('label'),
    description: t.exposeString('description'),
    contexts: t.stringList({ resolve: ({ contexts }) => [...contexts] }),
    args: t.field({ type: [ArgumentType], resolve: ({ args }) => args.map((arg) => ({ arg, value: null })) }),
    obstacle: t.string({
      nullable: true,
      description: 'Why the caller cannot use it on this server.',
      resolve: ({ permission, obstacle }, _, context) =>
        permission && !can(context.access, permission)
          ? 'Your role does not allow this.'
          : obstacle?.(context),
    }),
  }),
});

const ActionType = builder.objectRef<{ rule: Rule; action: RuleAction }>('RuleAction').implement({
  fields: (t) => ({
    id: t.string({ resolve: ({ rule, action }) => `${rule.id}:${action.handler}` }),
    handler: t.string({ resolve: ({ action }) => action.handler }),
    label: t.string({ resolve: ({ action }) => actionNamed(action.handler).label }),
    kwargs: t.field({
      type: [ArgumentType],
      resolve: ({ rule, action }, _, { access }) => shownKwargs(action, canEdit(access, rule)),
    }),
  }),
});

export const MentionType = builder.objectRef<Mention>('RuleRecord').implement({
  description: 'An asset or a ticket.',
  fields: (t) => ({ id: t.exposeInt('id'), label: t.exposeString('label'), path: t.exposeString('path') }),
});

const DeliveryType = builder.objectRef<DeliveryGroup>('WebhookDeliveries').implement({
  description: 'The deliveries of a run that fared alike.',
  fields: (t) => ({
    state: t.expose('state', { type: builder.enumType('WebhookState', { values: DELIVERY_STATES }) }),
    count: t.exposeInt('count'),
    attempts: t.exposeInt('attempts'),
    answer: t.exposeString('answer', { nullable: true }),
  }),
});

export const RunType = builder.objectRef<RuleRun>('RuleRun').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    ruleName: t.string({
      resolve: async ({ ruleId }, _, context) => (await loadRule(context, ruleId))?.name ?? '',
    }),
    trigger: t.expose('trigger', { type: builder.enumType('RuleTrigger', { values: RULE_TRIGGERS }) }),
    startTime: t.expose('startTime', { type: 'DateTime' }),
    endTime: t.expose('endTime', { type: 'DateTime', nullable: true }),
    recordCount: t.exposeInt('recordCount'),
    records: t.expose('sample', { type: [MentionType], description: 'The first 20.' }),
    done: t.stringList({
      description: 'A sentence for each action that worked.',
      async resolve({ ruleId, outcomes }, _, context) {
        const rule = await loadRule(context, ruleId);
        return outcomes.flatMap(({ handler, count }) =>
          rule && handler && count > 0
            ? [actionNamed(handler).done(counted(count, subjectOf(rule).noun))]
            : [],
        );
      },
    }),
    problems: t.stringList({ resolve: problemsInWords }),
    deliveries: t.field({
      type: [DeliveryType],
      resolve: ({ id }, _, context) => loadDeliveries(context, id),
    }),
  }),
});

const RuleFilterType = builder.objectRef<Rule>('RuleFilter').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    query: t.exposeString('query', {
      description: 'JSON text: a list of filters, each with `name` and `selected`.',
    }),
  }),
});

export const RuleType = builder.objectRef<Rule>('Rule').implement({
  description:
    'A named filter. With the context Inventory, AttackSurface or Remediation it has actions; otherwise it is a saved search.',
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    context: t.exposeString('context'),
    active: t.exposeBoolean('active', { description: 'Whether it acts on changes.' }),
    sharedWithOrganisation: t.exposeBoolean('sharedWithOrganisation'),
    filter: t.field({ type: RuleFilterType, resolve: (rule) => rule }),
    actions: t.field({
      type: [ActionType],
      resolve: (rule) => rule.actions.map((action) => ({ rule, action })),
    }),
    canEdit: t.boolean({ resolve: (rule, _args, { access }) => canEdit(access, rule) }),
    author: t.field({
      type: UserType,
      nullable: true,
      resolve: ({ authorId }, _, context) => loadUser(context, authorId),
    }),
    lastRun: t.field({
      type: RunType,
      nullable: true,
      resolve: ({ id }, _, context) => loadLatestRun(context, id),
    }),
  }),
});
