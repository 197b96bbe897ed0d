import type { Credential, NamedValue } from './credential';
import type { UiStep } from './ui-step';

export const UI_RULES_PATH = '/library/uiautomaitonrules';

export const uiRulePath = (id: number): string => `${UI_RULES_PATH}/${id}`;

/** docs/limits.md or docs/ui-rules.md states each of these. */
export const UI_RULE_LIMITS = {
  rules: 200,
  steps: 50,
  args: 20,
  credentials: 5,
  perScan: 10,
  nameLength: 100,
  descriptionLength: 500,
  textLength: 2000,
  trialsKept: 5,
};

export const UI_PLATFORMS = ['web', 'android'] as const;
export type UiPlatform = (typeof UI_PLATFORMS)[number];
export const PLATFORM_LABELS: Record<UiPlatform, string> = { web: 'Web', android: 'Android' };

/** A `login` gives the scan its session. A `walk` shows it pages that it would not reach by itself. */
export const UI_PURPOSES = ['login', 'walk'] as const;
export type UiPurpose = (typeof UI_PURPOSES)[number];
export const PURPOSE_LABELS: Record<UiPurpose, string> = { login: 'Login', walk: 'Walk' };

/** Without a default, each scan must give it a value. */
export interface UiArgument {
  name: string;
  description?: string;
  defaultValue?: string;
}

export interface UiRuleDefinition {
  name: string;
  description: string;
  platform: UiPlatform;
  purpose: UiPurpose;
  steps: UiStep[];
  args: UiArgument[];
  /** The test credentials that its references stand for. The scan's own serve where these do not. */
  credentialIds: number[];
}

/** A rule as a scan stores it among its options. */
export interface UiRuleChoice {
  ruleId: number;
  args: NamedValue[];
}

/** What a form gives the field in which rules are chosen. */
export interface UiRuleChoosing {
  /** Without it, the rules of both platforms are offered. */
  platform?: UiPlatform;
  hint?: string;
  value: UiRuleChoice[];
  onChange: (choices: UiRuleChoice[]) => void;
}

/** A stored choice in words. A deleted rule has no name. */
export function describeChoice({ name, args }: { name: string | null; args: NamedValue[] }): string {
  const values = args.map((one) => `${one.name}: ${one.value}`).join(', ');
  return (name ?? 'A rule since deleted') + (values && ` (${values})`);
}

/** `hosts` holds the hosts, `*.name` patterns or app ids that it may be typed into. Empty or absent for any. */
export type BoundCredential = Credential & { hosts?: string[] };

/** A rule as a scan process gets it. Its arguments are filled in, and `fillIn` gives each `value` when it is typed. */
export interface PlannedUiRule extends Pick<UiRuleDefinition, 'name' | 'purpose' | 'steps'> {
  credentials: BoundCredential[];
  /** Who a login rule makes the scan, as coverage and findings record it. Its name by default. */
  login?: string;
}

/** What became of one step of a trial run. A step after the one that failed has none. */
export interface StepOutcome {
  /** From 0, in the rule's steps. */
  index: number;
  /** Only an optional step is `skipped`. */
  outcome: 'passed' | 'skipped' | 'failed';
  /** Why it failed or was skipped. */
  detail?: string;
  /** The address or the activity after the step, with secrets masked. */
  place?: string;
  /** JPEG or PNG in Base64, with secrets masked. */
  screenshot?: string;
}

export interface TrialEnding {
  passed: boolean;
  /** What it proved, or why it failed. */
  message: string;
}

export const TRIAL_STATES = ['waiting', 'running', 'passed', 'failed', 'stopped'] as const;
export type TrialState = (typeof TRIAL_STATES)[number];

/** For coverage and logs. */
export function describeFailure({ name }: Pick<PlannedUiRule, 'name'>, why: string): string {
  return `The UI automation rule "${name}" failed. ${why}`;
}
