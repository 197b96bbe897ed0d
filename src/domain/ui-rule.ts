// The steps of UI automation rules and of Script credentials. They are data, and none of them is run as code.
import type { Credential, NamedValue } from './credential';

export const UI_RULES_PATH = '/library/uiautomaitonrules';

/** docs/ui-rules.md states each of these. */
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

/** `Back` is the browser's or the device's. */
export const UI_KEYS = ['Enter', 'Tab', 'Escape', 'Space', 'ArrowDown', 'ArrowUp', 'Back'] as const;
export type UiKey = (typeof UI_KEYS)[number];

/**
 * Any text may hold `{{name}}` for an argument, and a `value` may also refer to a credential: see ui-references.ts.
 * In an app, `url` is a link that the app handles, and `select` taps the element and then the text of `value`.
 */
export type UiStep = (
  | { action: 'open'; url: string }
  | { action: 'fill' | 'select'; selector: string; value: string }
  | { action: 'click' | 'wait'; selector: string }
  /** Without a selector, the key goes to whatever has the focus. */
  | { action: 'press'; key: UiKey; selector?: string }
  | { action: 'expect'; text: string }
) & {
  /** The rule goes on if this step fails, as for a banner that is not always there. */
  optional?: boolean;
};

export type UiAction = UiStep['action'];

export const ACTION_LABELS: Record<UiAction, string> = {
  open: 'Open',
  click: 'Click',
  fill: 'Type',
  select: 'Choose',
  press: 'Press',
  wait: 'Wait for',
  expect: 'Expect',
};
export const UI_ACTIONS = Object.keys(ACTION_LABELS) as UiAction[];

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

/** `hosts` holds the hosts, `*.name` patterns or app ids that it may be typed into. Empty or absent for any. */
export type BoundCredential = Credential & { hosts?: string[] };

/** A rule as a scan process gets it. Its arguments are filled in, and `fillIn` gives each `value` when it is typed. */
export interface PlannedUiRule extends Pick<UiRuleDefinition, 'name' | 'purpose' | 'steps'> {
  credentials: BoundCredential[];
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

export interface Selector {
  /** `id` is an element's id or a view's resource id, and `label` its label, placeholder or content description. */
  by: 'text' | 'label' | 'id' | 'css';
  value: string;
}

/** `text=Log in`, `label=Password` and `id=submit` serve pages and apps. Anything else is CSS, which an app has not. */
export function parseSelector(selector: string): Selector {
  const [, by, value = ''] = /^(text|label|id)=(.+)$/s.exec(selector) ?? [];
  return by ? { by: by as Selector['by'], value: value.trim() } : { by: 'css', value: selector };
}

/** In words that hold no typed value. The caller masks an address that it shows. */
export function describeStep(step: UiStep): string {
  switch (step.action) {
    case 'open':
      return `Open ${step.url}`;
    case 'fill':
      return `Fill in ${step.selector}`;
    case 'select':
      return `Choose an option of ${step.selector}`;
    case 'click':
      return `Click ${step.selector}`;
    case 'press':
      return `Press ${step.key}${step.selector ? ` in ${step.selector}` : ''}`;
    case 'wait':
      return `Wait for ${step.selector}`;
    case 'expect':
      return 'Wait for the expected text';
  }
}

/** For coverage and logs. */
export function describeFailure({ name }: Pick<PlannedUiRule, 'name'>, why: string): string {
  return `The UI automation rule "${name}" failed. ${why}`;
}
