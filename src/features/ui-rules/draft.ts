import type { UiPlatform, UiPurpose } from '@/domain/ui-rule';
import type { UiAction } from '@/domain/ui-step';
import type { StepField } from '@/domain/ui-step-input';
import type { Rule } from './queries';

/** It keeps the fields of other actions, so that a change of action can be undone. */
export type StepDraft = { rowId: number; action: UiAction; optional?: boolean } & Partial<
  Record<StepField, string | null>
>;

export interface ArgumentDraft {
  name: string;
  description: string | null;
  defaultValue: string | null;
}

export interface Draft {
  name: string;
  description: string;
  platform: UiPlatform;
  purpose: UiPurpose;
  steps: StepDraft[];
  args: ArgumentDraft[];
  credentialIds: number[];
}

let rows = 0;

export const newStep = (action: UiAction): StepDraft => ({ rowId: ++rows, action, key: 'Enter' });

export function draftOf(rule: Rule | undefined): Draft {
  if (!rule)
    return {
      name: '',
      description: '',
      platform: 'web',
      purpose: 'login',
      steps: [newStep('open')],
      args: [],
      credentialIds: [],
    };
  const { name, description, platform, purpose, steps, args, credentials } = rule;
  return {
    ...{ name, description, platform, purpose, args },
    steps: steps.map((step) => ({ ...step, ...newStep(step.action as UiAction), key: step.key ?? 'Enter' })),
    credentialIds: credentials.map(({ id }) => id),
  };
}
