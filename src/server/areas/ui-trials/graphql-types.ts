import { TRIAL_STATES, type UiArgument } from '@/domain/ui-rule';
import type { StepField } from '@/domain/ui-step-input';
import { batchMany } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import { CredentialsType } from '../credentials/graphql';
import { findCredentials } from '../credentials/service';
import { PlatformType, PurposeType } from '../ui-rules/graphql-shared';
import type { UiRule } from '../ui-rules/service';
import { stateOf } from './trial-service';
import { screenshotOf, stepsOfTrials, trialsOfRules, type Trial, type TrialStep } from './trial-store';

const loadTrials = batchMany(trialsOfRules, (trial) => trial.ruleId);
const loadSteps = batchMany(stepsOfTrials, (step) => step.trialId);
const loadCredentials = batchMany(findCredentials, (credential) => credential.id);

type AnyStep = { action: string; optional?: boolean } & Partial<Record<StepField, string>>;

const StepType = builder.objectRef<AnyStep>('UiRuleStep').implement({
  fields: (t) => ({
    action: t.exposeString('action'),
    url: t.exposeString('url', { nullable: true }),
    selector: t.exposeString('selector', { nullable: true }),
    value: t.exposeString('value', { nullable: true }),
    text: t.exposeString('text', { nullable: true }),
    key: t.exposeString('key', { nullable: true }),
    optional: t.boolean({ resolve: ({ optional = false }) => optional }),
  }),
});

const ArgumentType = builder.objectRef<UiArgument>('UiRuleArgument').implement({
  fields: (t) => ({
    name: t.exposeString('name'),
    description: t.exposeString('description', { nullable: true }),
    defaultValue: t.exposeString('defaultValue', { nullable: true }),
  }),
});

const StateType = builder.enumType('UiTrialState', { values: TRIAL_STATES });
const OutcomeType = builder.enumType('UiStepOutcome', { values: ['passed', 'skipped', 'failed'] as const });

type ShownStep = Partial<TrialStep> & Pick<TrialStep, 'trialId' | 'position'> & { description: string };

const TrialStepType = builder.objectRef<ShownStep>('UiTrialStep').implement({
  fields: (t) => ({
    description: t.exposeString('description'),
    outcome: t.expose('outcome', {
      type: OutcomeType,
      nullable: true,
      description: 'Null if it has not run.',
    }),
    detail: t.exposeString('detail', { nullable: true }),
    place: t.exposeString('place', { nullable: true, description: 'The address or activity after it.' }),
    screenshot: t.string({
      nullable: true,
      description: 'A data URL. Secrets are covered.',
      async resolve({ trialId, position, outcome }, _, context) {
        const image = outcome && (await screenshotOf(context, trialId, position));
        return image && `data:image/${image.startsWith('iVBOR') ? 'png' : 'jpeg'};base64,${image}`;
      },
    }),
  }),
});

export const TrialType = builder.objectRef<Trial>('UiTrial').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    target: t.exposeString('target'),
    urls: t.stringList({ resolve: ({ setup }) => setup.urls }),
    state: t.field({ type: StateType, resolve: stateOf }),
    message: t.exposeString('message', { nullable: true }),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
    steps: t.field({
      type: [TrialStepType],
      async resolve({ id, steps }, _, context) {
        const done = await loadSteps(context, id);
        return steps.map((description, position) => ({
          ...done.find((step) => step.position === position),
          ...{ trialId: id, position, description },
        }));
      },
    }),
  }),
});

export const RuleType = builder.objectRef<UiRule>('UiRule').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    description: t.exposeString('description'),
    platform: t.expose('platform', { type: PlatformType }),
    purpose: t.expose('purpose', { type: PurposeType }),
    steps: t.expose('steps', { type: [StepType] }),
    args: t.expose('args', { type: [ArgumentType] }),
    credentials: t.field({
      type: [CredentialsType],
      description: 'Those that still exist.',
      resolve: async ({ credentialIds }, _, context) =>
        (await Promise.all(credentialIds.map((id) => loadCredentials(context, id)))).flat(),
    }),
    trials: t.field({
      type: [TrialType],
      description: 'The newest first.',
      resolve: ({ id }, _, context) => loadTrials(context, id),
    }),
    modifiedTime: t.expose('modifiedTime', { type: 'DateTime' }),
  }),
});
