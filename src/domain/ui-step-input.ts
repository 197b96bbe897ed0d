// A step as it was typed. No message here repeats a value, since a Script's may be a secret.
import type { UiPlatform } from './ui-rule';
import { parseSelector, UI_ACTIONS, UI_KEYS, type UiAction, type UiStep } from './ui-step';

export type StepField = 'url' | 'selector' | 'value' | 'text' | 'key';
export type TypedStep = Partial<Record<StepField | 'action' | 'optional', unknown>>;

export const STEP_FIELDS: Record<UiAction, StepField[]> = {
  open: ['url'],
  click: ['selector'],
  fill: ['selector', 'value'],
  select: ['selector', 'value'],
  press: ['key', 'selector'],
  wait: ['selector'],
  expect: ['text'],
};

export interface StepProblem {
  field: StepField | 'action';
  message: string;
}

const NOUNS = { url: 'URL', selector: 'selector', value: 'value', text: 'text', key: 'key' };
/** These would read the device's own files, or run code. */
const NOT_A_LINK = /^(javascript|data|file|content|intent):/i;

function urlProblem(url: string, platform: UiPlatform): string | undefined {
  if (platform === 'android')
    return /^[a-z][a-z\d+.-]*:\S/i.test(url) && !NOT_A_LINK.test(url)
      ? undefined
      : "A step's URL is a link that the app handles, such as shop://orders.";
  if (!/^(https?:\/\/|\/)/i.test(url)) return "A step's URL starts with https://, http:// or /.";
  return undefined;
}

function fieldProblem(
  field: StepField,
  typed: unknown,
  platform: UiPlatform,
  max: number,
): string | undefined {
  const what = `A step's ${NOUNS[field]}`;
  if (typed != null && typeof typed !== 'string') return `${what} must be text. Put it in quotes.`;
  const text = typed?.trim();
  if (!text) return `${what} is required.`;
  if ((typed?.length ?? 0) > max) return `${what} may be at most ${max} characters long.`;
  if (field === 'url') return urlProblem(text, platform);
  if (field === 'key' && !UI_KEYS.some((key) => key === text))
    return `${what} is one of: ${UI_KEYS.join(', ')}.`;
  if (field === 'selector' && platform === 'android' && parseSelector(text).by === 'css')
    return 'In an app, a selector starts with id=, text= or label=.';
  return undefined;
}

/** The fields that count. Only Press can do without its selector. */
function givenFields(action: UiAction, { selector }: TypedStep): StepField[] {
  const isBare = action === 'press' && String(selector ?? '').trim() === '';
  return isBare ? ['key'] : STEP_FIELDS[action];
}

export function stepProblems(step: TypedStep, platform: UiPlatform, maxLength: number): StepProblem[] {
  const action = UI_ACTIONS.find((known) => known === step.action);
  if (!action) return [{ field: 'action', message: `A step's action is one of: ${UI_ACTIONS.join(', ')}.` }];
  return givenFields(action, step).flatMap((field) => {
    const message = fieldProblem(field, step[field], platform, maxLength);
    return message ? { field, message } : [];
  });
}

/** For a step without problems. A value is kept as typed, since it may end in a space. */
export function tidyStep(step: TypedStep): UiStep {
  const fields = givenFields(step.action as UiAction, step).map((field) => {
    const text = String(step[field]);
    return [field, field === 'value' ? text : text.trim()];
  });
  return {
    action: step.action,
    ...Object.fromEntries(fields),
    ...(step.optional === true && { optional: true }),
  };
}
