import { requirePermission } from '../../access';
import { builder } from '../../graphql/builder';
import { pageType, pagingArgs, payloadType, ResultType } from '../../graphql/common';
import { JobType } from '../../graphql/job';
import type { Job } from '../../queue/tables';
import { ACTIONS } from './actions/all';
import { DefinitionType, MentionType, RuleType, RunType } from './graphql-types';
import { executeRule, listRuns, previewRule } from './on-demand';
import { createRule, deleteRule, getRule, listRules, setRuleActive, updateRule } from './service';

const RuleFilterInput = builder.inputType('RuleFilterInput', {
  fields: (t) => ({ query: t.string({ required: true }) }),
});

const RuleArgumentInput = builder.inputType('RuleArgumentInput', {
  fields: (t) => ({
    name: t.string({ required: true }),
    value: t.string({ description: 'A secret that is left empty stays as it is.' }),
  }),
});

const RuleActionInput = builder.inputType('RuleActionInput', {
  fields: (t) => ({ handler: t.string({ required: true }), kwargs: t.field({ type: [RuleArgumentInput] }) }),
});

const RuleInput = builder.inputType('RuleInput', {
  fields: (t) => ({
    name: t.string({ required: true }),
    context: t.string({
      required: true,
      description:
        'Inventory, AttackSurface or Remediation. For a saved search, the list that it filters, such as ScansSearch.',
    }),
    filter: t.field({ type: RuleFilterInput, required: true }),
    active: t.boolean({ defaultValue: true }),
    sharedWithOrganisation: t.boolean({
      defaultValue: false,
      description: 'For a saved search. Automation rules are never private.',
    }),
    actions: t.field({ type: [RuleActionInput], description: 'Empty for a saved search.' }),
  }),
});

const ExecutionType = builder.objectRef<Job>('RuleExecution').implement({
  fields: (t) => ({
    result: t.boolean({ description: 'The run has been queued.', resolve: () => true }),
    job: t.field({ type: JobType, resolve: (job) => job }),
  }),
});

const RuleResult = payloadType('RuleResult', 'rule', RuleType);
const RulePage = pageType('RulePage', 'rules', RuleType);
const RunPage = pageType('RuleRunPage', 'runs', RunType);
const RecordPage = pageType('RuleRecordPage', 'records', MentionType);

builder.queryFields((t) => ({
  rules: t.field({
    type: RulePage,
    description: "Automation rules, the caller's saved searches, and those shared with the organisation.",
    args: {
      ...pagingArgs,
      context: t.arg.string(),
      automation: t.arg.boolean({ description: 'True leaves out saved searches.' }),
    },
    resolve: (_root, args, context) => listRules(context, args),
  }),
  rule: t.field({
    type: RuleType,
    args: { ruleId: t.arg.int({ required: true }) },
    resolve: (_root, { ruleId }, context) => getRule(context, ruleId),
  }),
  actionDefinitions: t.field({
    type: [DefinitionType],
    resolve(_root, _args, { access }) {
      requirePermission(access, 'ATTACK_SURFACE_READ');
      return [...ACTIONS];
    },
  }),
  previewRule: t.field({
    type: RecordPage,
    description: 'What a filter matches now. Nothing changes.',
    args: {
      ...pagingArgs,
      context: t.arg.string({ required: true }),
      filter: t.arg({ type: RuleFilterInput, required: true }),
    },
    resolve: (_root, args, context) => previewRule(context, args),
  }),
  ruleRuns: t.field({
    type: RunPage,
    description: 'The run log, newest first.',
    args: { ...pagingArgs, ruleId: t.arg.int() },
    resolve: (_root, args, context) => listRuns(context, args),
  }),
}));

builder.mutationFields((t) => ({
  createRule: t.field({
    type: RuleResult,
    args: { rule: t.arg({ type: RuleInput, required: true }) },
    resolve: (_root, { rule }, context) => createRule(context, rule),
  }),
  updateRule: t.field({
    type: RuleResult,
    args: { ruleId: t.arg.int({ required: true }), rule: t.arg({ type: RuleInput, required: true }) },
    resolve: (_root, { ruleId, rule }, context) => updateRule(context, ruleId, rule),
  }),
  setRuleActive: t.field({
    type: RuleResult,
    args: { ruleId: t.arg.int({ required: true }), active: t.arg.boolean({ required: true }) },
    resolve: (_root, { ruleId, active }, context) => setRuleActive(context, ruleId, active),
  }),
  executeRule: t.field({
    type: ExecutionType,
    description: 'Acts on all that match now. Give a saved rule, or a whole one to run without saving it.',
    args: { ruleId: t.arg.int(), rule: t.arg({ type: RuleInput }) },
    resolve: (_root, args, context) => executeRule(context, args),
  }),
  deleteRule: t.field({
    type: ResultType,
    args: { ruleId: t.arg.int({ required: true }) },
    resolve: async (_root, { ruleId }, context) => {
      await deleteRule(context, ruleId);
      return { result: true };
    },
  }),
}));
