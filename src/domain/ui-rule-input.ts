// A rule as it was typed. The editor shows each problem at its field, and the server refuses the first.
import type { NamedValue } from './credential';
import { Refusal } from './errors';
import { CREDENTIAL_REFERENCES, credentialReferences, kindReferredTo, referencesIn } from './ui-references';
import {
  UI_RULE_LIMITS as LIMITS,
  type UiArgument,
  type UiPlatform,
  type UiPurpose,
  type UiRuleChoice,
  type UiRuleDefinition,
} from './ui-rule';
import type { UiStep } from './ui-step';
import { STEP_FIELDS, stepProblems, tidyStep, type StepProblem, type TypedStep } from './ui-step-input';

type Maybe<Value> = Value | null | undefined;

export interface TypedArgument {
  name: string;
  description?: Maybe<string>;
  defaultValue?: Maybe<string>;
}

export interface TypedRule {
  name: string;
  description?: Maybe<string>;
  platform: UiPlatform;
  purpose: UiPurpose;
  steps: TypedStep[];
  args?: Maybe<TypedArgument[]>;
  credentialIds?: Maybe<number[]>;
}

export type RuleProblem =
  | { at: 'name' | 'description' | 'steps' | 'args' | 'credentials'; message: string }
  | { at: 'argument'; index: number; message: string }
  | ({ at: 'step'; index: number } & StepProblem);

const ARGUMENT_NAME = /^[a-z][\w-]{0,39}$/i;
const PASSWORD_FIELD = /passw(or)?d|passcode|passphrase/i;

function tooLong(what: string, text: Maybe<string>, max: number): string | undefined {
  return (text?.trim().length ?? 0) > max ? `${what} may be at most ${max} characters long.` : undefined;
}

function argumentProblem(argument: TypedArgument, earlier: TypedArgument[]): string | undefined {
  const name = argument.name.trim();
  if (!ARGUMENT_NAME.test(name))
    return 'A name starts with a letter, and holds at most 40 letters, digits, _ and -.';
  if (kindReferredTo(name)) return `{{${name}}} stands for a test credential. Choose another name.`;
  if (earlier.some((one) => one.name.trim() === name)) return `There is already an argument "${name}".`;
  if (argument.defaultValue?.includes('{{')) return 'A default cannot hold {{.';
  return (
    tooLong('A description', argument.description, LIMITS.descriptionLength) ??
    tooLong('A default', argument.defaultValue, LIMITS.textLength)
  );
}

function referenceProblems(step: UiStep, names: string[]): StepProblem[] {
  const problems = STEP_FIELDS[step.action].flatMap((field): StepProblem[] => {
    const references = referencesIn(String((step as TypedStep)[field] ?? ''));
    const unknown = references.find((name) => !kindReferredTo(name) && !names.includes(name));
    if (unknown !== undefined) {
      const known = CREDENTIAL_REFERENCES.map((name) => `{{${name}}}`).join(', ');
      return [{ field, message: `{{${unknown}}} is no argument of this rule, nor one of ${known}.` }];
    }
    const isMisplaced = field !== 'value' && references.some(kindReferredTo);
    return isMisplaced ? [{ field, message: 'A credential can only be typed or chosen.' }] : [];
  });
  if (
    step.action === 'fill' &&
    PASSWORD_FIELD.test(step.selector) &&
    credentialReferences([step]).length === 0
  )
    problems.push({
      field: 'value',
      message: 'Every member can read a rule. Type {{password}}, and keep the password in test credentials.',
    });
  if (step.action === 'open' && /^\w+:\/\/[^/?#]*@/.test(step.url))
    problems.push({ field: 'url', message: 'Leave the login out of the URL, and use test credentials.' });
  return problems;
}

export function ruleProblems(rule: TypedRule): RuleProblem[] {
  const { name, description, platform, steps } = rule;
  const args = rule.args ?? [];
  const atMost = (what: string, { length }: unknown[], max: number): string | undefined =>
    length > max ? `A rule has at most ${max} ${what}.` : undefined;
  const whole = [
    ['name', name.trim() ? tooLong('The name', name, LIMITS.nameLength) : 'The name is required.'],
    ['description', tooLong('The description', description, LIMITS.descriptionLength)],
    ['steps', steps.length === 0 ? 'Add at least one step.' : atMost('steps', steps, LIMITS.steps)],
    ['args', atMost('arguments', args, LIMITS.args)],
    ['credentials', atMost('test credentials', rule.credentialIds ?? [], LIMITS.credentials)],
  ] as const;
  const names = args.map((argument) => argument.name.trim());
  return [
    ...whole.flatMap(([at, message]): RuleProblem[] => (message ? [{ at, message }] : [])),
    ...args.slice(0, LIMITS.args).flatMap((argument, index): RuleProblem[] => {
      const message = argumentProblem(argument, args.slice(0, index));
      return message ? [{ at: 'argument', index, message }] : [];
    }),
    ...steps.slice(0, LIMITS.steps).flatMap((step, index) => {
      const own = stepProblems(step, platform, LIMITS.textLength);
      const problems = own.length > 0 ? own : referenceProblems(tidyStep(step), names);
      return problems.map((problem): RuleProblem => ({ at: 'step', index, ...problem }));
    }),
  ];
}

export function describeProblem(problem: RuleProblem): string {
  if (!('index' in problem)) return problem.message;
  return `${problem.at === 'step' ? 'Step' : 'Argument'} ${problem.index + 1}: ${problem.message}`;
}

export function parseRule(rule: TypedRule): UiRuleDefinition {
  const [problem] = ruleProblems(rule);
  if (problem) throw new Refusal(describeProblem(problem));
  return {
    name: rule.name.trim(),
    description: rule.description?.trim() ?? '',
    platform: rule.platform,
    purpose: rule.purpose,
    steps: rule.steps.map(tidyStep),
    args: (rule.args ?? []).map(({ name, description, defaultValue }): UiArgument => ({
      name: name.trim(),
      ...(description?.trim() && { description: description.trim() }),
      ...(defaultValue && { defaultValue }),
    })),
    credentialIds: [...new Set(rule.credentialIds)],
  };
}

export type TypedChoices = Maybe<
  readonly Maybe<{
    ruleId?: Maybe<number>;
    args?: Maybe<readonly Maybe<Partial<Record<keyof NamedValue, Maybe<string>>>>[]>;
  }>[]
>;

/** Undefined for none. An argument without a value takes its default. */
export function parseChoices(typed: TypedChoices): UiRuleChoice[] | undefined {
  const given = (typed ?? []).filter((choice) => choice != null);
  if (given.length > LIMITS.perScan)
    throw new Refusal(`A scan takes at most ${LIMITS.perScan} UI automation rules.`);
  const choices = given.map(({ ruleId, args }) => {
    if (ruleId == null) throw new Refusal('Each UI automation rule needs its ruleId.');
    const values = (args ?? []).flatMap((one) =>
      one?.value ? { name: one.name?.trim() ?? '', value: one.value } : [],
    );
    if (new Set(values.map(({ name }) => name)).size < values.length)
      throw new Refusal('An argument of a UI automation rule is given twice.');
    if (values.some(({ value }) => value.length > LIMITS.textLength))
      throw new Refusal(`An argument's value may be at most ${LIMITS.textLength} characters long.`);
    return { ruleId, args: values };
  });
  return choices.length > 0 ? choices : undefined;
}
