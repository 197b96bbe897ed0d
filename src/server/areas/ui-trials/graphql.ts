import { builder } from '../../graphql/builder';
import { MessageType, pageType, pagingArgs, payloadType } from '../../graphql/common';
import { CredentialsInput, NamedValueInput, requestOf } from '../credentials/graphql-input';
import { OptionsType } from '../scans/graphql-types';
import { ChoiceInput, ChoiceType, PlatformType, RuleInput } from '../ui-rules/graphql-shared';
import { RuleType, TrialType } from './graphql-types';
import { createUiRule, deleteUiRule, getUiRule, listUiRules, updateUiRule } from '../ui-rules/service';
import { getTrial, startTrial, stopTrial } from './trial-service';

const RulePage = pageType('UiRulePage', 'uiRules', RuleType);
const RuleResult = payloadType('UiRuleResult', 'uiRule', RuleType);
const TrialResult = payloadType('UiTrialResult', 'trial', TrialType);

const ruleIdArg = builder.args((t) => ({ uiRuleId: t.int({ required: true }) }));
const trialIdArg = builder.args((t) => ({ uiTrialId: t.int({ required: true }) }));
const ruleArg = builder.args((t) => ({ uiRule: t.field({ type: RuleInput, required: true }) }));

builder.objectField(OptionsType, 'uiRules', (t) =>
  t.field({ type: [ChoiceType], resolve: ({ uiRules = [] }) => uiRules }),
);

builder.queryFields((t) => ({
  uiRules: t.field({
    type: RulePage,
    args: {
      ...pagingArgs,
      platform: t.arg({ type: PlatformType }),
      searches: t.arg.stringList({ description: 'The name or description contains each of these.' }),
    },
    resolve: (_root, filter, context) => listUiRules(context, filter),
  }),
  uiRule: t.field({
    type: RuleType,
    args: ruleIdArg,
    resolve: (_root, { uiRuleId }, context) => getUiRule(context, uiRuleId),
  }),
  uiTrial: t.field({
    type: TrialType,
    args: trialIdArg,
    resolve: (_root, { uiTrialId }, context) => getTrial(context, uiTrialId),
  }),
}));

builder.mutationFields((t) => ({
  createUiRule: t.field({
    type: RuleResult,
    args: {
      ...ruleArg,
      newCredentials: t.arg({
        type: [CredentialsInput],
        description: 'Test credentials to make for it. They are kept only if the rule is.',
      }),
    },
    resolve: (_root, { uiRule, newCredentials }, context) =>
      createUiRule(context, uiRule, newCredentials?.map(requestOf)),
  }),
  updateUiRule: t.field({
    type: RuleResult,
    args: { ...ruleIdArg, ...ruleArg },
    resolve: (_root, { uiRuleId, uiRule }, context) => updateUiRule(context, uiRuleId, uiRule),
  }),
  deleteUiRule: t.field({
    type: MessageType,
    args: ruleIdArg,
    async resolve(_root, { uiRuleId }, context) {
      await deleteUiRule(context, uiRuleId);
      return { message: 'The rule was deleted.' };
    },
  }),
  tryUiRule: t.field({
    type: TrialResult,
    description: "Calling this is the caller's statement of authority over the URLs, or the app.",
    args: {
      ...ruleIdArg,
      args: t.arg({ type: [NamedValueInput] }),
      urls: t.arg.stringList({ description: 'For a web rule: the sites that it may contact, as in a scan.' }),
      scanId: t.arg.int({ description: 'For an Android rule: the scan whose build is installed.' }),
      after: t.arg({ type: [ChoiceInput], description: 'Rules to run first, such as a login.' }),
      credentialIds: t.arg.intList({ description: 'As in a scan.' }),
      zone: t.arg.string({ description: 'A network zone, one of whose remote scanners runs it.' }),
      scannerId: t.arg.int(),
    },
    resolve: (_root, { uiRuleId, ...request }, context) =>
      startTrial(context, { ...request, ruleId: uiRuleId }),
  }),
  stopUiTrial: t.field({
    type: TrialResult,
    args: trialIdArg,
    resolve: (_root, { uiTrialId }, context) => stopTrial(context, uiTrialId),
  }),
}));
