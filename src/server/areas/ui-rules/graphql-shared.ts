import { UI_PLATFORMS, UI_PURPOSES, type UiRuleChoice } from '@/domain/ui-rule';
import type { NamedValue } from '@/domain/credential';
import { builder } from '../../graphql/builder';
import { batchOne } from '../../graphql/batch';
import { NamedValueInput, StepInput } from '../credentials/graphql-input';
import { rulesByIds } from './store';

/** Ostorlab's client declares the items of these lists as nullable. */
const LOOSE = { list: false, items: false } as const;

export const PlatformType = builder.enumType('UiRulePlatform', { values: UI_PLATFORMS });
export const PurposeType = builder.enumType('UiRulePurpose', { values: UI_PURPOSES });

const ArgumentInput = builder.inputType('UiRuleArgumentInput', {
  fields: (t) => ({
    name: t.string({ required: true }),
    description: t.string(),
    defaultValue: t.string({ description: 'Without one, each scan must give a value.' }),
  }),
});

export const RuleInput = builder.inputType('UiRuleInput', {
  fields: (t) => ({
    name: t.string({ required: true }),
    description: t.string(),
    platform: t.field({ type: PlatformType, required: true, defaultValue: 'web' }),
    purpose: t.field({ type: PurposeType, required: true }),
    steps: t.field({ type: [StepInput], required: true }),
    args: t.field({ type: [ArgumentInput] }),
    credentialIds: t.intList({
      description: 'The test credentials that references such as {{password}} stand for.',
    }),
  }),
});

export const ChoiceInput = builder.inputType('UIAutomationRuleInstanceInputType', {
  description: 'A UI automation rule, with values for its arguments. They are no secrets.',
  fields: (t) => ({ ruleId: t.int(), args: t.field({ type: [NamedValueInput], required: LOOSE }) }),
});

export const uiRuleArgs = builder.args((t) => ({
  uiAutomationRuleInstances: t.field({ type: [ChoiceInput], required: LOOSE }),
}));

const loadRule = batchOne(rulesByIds, (rule) => rule.id);

const ValueType = builder.objectRef<NamedValue>('UiRuleValue').implement({
  fields: (t) => ({ name: t.exposeString('name'), value: t.exposeString('value') }),
});

export const ChoiceType = builder.objectRef<UiRuleChoice>('UiRuleInstance').implement({
  fields: (t) => ({
    ruleId: t.exposeInt('ruleId'),
    name: t.string({
      nullable: true,
      description: 'Null once the rule is deleted.',
      resolve: async ({ ruleId }, _, context) => (await loadRule(context, ruleId))?.name,
    }),
    args: t.expose('args', { type: [ValueType] }),
  }),
});
