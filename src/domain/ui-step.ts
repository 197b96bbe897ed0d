// The steps of UI automation rules and of Script credentials. They are data, and none of them is run as code.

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
