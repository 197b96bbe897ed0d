// The rules that a scan, a monitor or a trial has chosen: whether they fit it, and what its process is told.
import { isCredentialFor } from '@/domain/credential';
import { Refusal } from '@/domain/errors';
import type { ScanOptions, ScanProfile, ScanType } from '@/domain/scan';
import { credentialFor, credentialReferences, withArguments } from '@/domain/ui-references';
import {
  PLATFORM_LABELS,
  type BoundCredential,
  type PlannedUiRule,
  type UiRuleChoice,
} from '@/domain/ui-rule';
import type { Context } from '../../context';
import { openBoundCredentials } from '../credentials/service';
import { rulesByIds, type UiRule } from './store';

/** A scan, as far as it bears on its rules. */
export interface RuleUser {
  type: ScanType;
  profile: ScanProfile | 'Import';
  urls: string[];
  options: Pick<ScanOptions, 'uiRules' | 'credentialIds' | 'proxy' | 'appHosts'>;
}

interface Opened {
  choice: UiRuleChoice;
  rule: UiRule;
  planned: PlannedUiRule;
}

export const ruleNotFound = (): Refusal =>
  new Refusal('UI automation rule not found. It may have been deleted.', 'NOT_FOUND');

const hostOf = (url: string): string => new URL(url).hostname;

/** The account and the arguments say who the scan is, so a finding is verified only under the same ones. */
function loginOf({ name, args }: UiRule, choice: UiRuleChoice, credentials: BoundCredential[]): string {
  const account = credentials.find(({ kind }) => kind === 'loginPassword')?.label ?? name;
  const values = args.map(
    (one) =>
      `${one.name}: ${choice.args.find((given) => given.name === one.name)?.value ?? one.defaultValue}`,
  );
  return values.length > 0 ? `${account} (${values.join(', ')})` : account;
}

async function openChoices(context: Context, choices: UiRuleChoice[]): Promise<Opened[]> {
  const rules = await rulesByIds(
    context,
    choices.map(({ ruleId }) => ruleId),
  );
  return choices.map((choice) => {
    const rule = rules.find(({ id }) => id === choice.ruleId);
    if (!rule) throw ruleNotFound();
    const { name, purpose } = rule;
    return {
      choice,
      rule,
      planned: { name, purpose, steps: withArguments(rule, choice.args), credentials: [] },
    };
  });
}

/** A rule gets only the credentials that it types: its own, or else the scan's. */
async function withCredentials(
  context: Context,
  opened: Opened,
  scanIds: number[] = [],
): Promise<PlannedUiRule> {
  const { rule, choice, planned } = opened;
  const ids = [...rule.credentialIds, ...scanIds];
  const references = credentialReferences(planned.steps);
  try {
    const offered = references.length > 0 ? await openBoundCredentials(context, ids) : [];
    const credentials = [...new Set(references.map((name) => credentialFor(name, offered)))].sort(
      (a, b) => offered.indexOf(a) - offered.indexOf(b),
    );
    return { ...planned, credentials, login: loginOf(rule, choice, credentials) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`The rule "${rule.name}" cannot run. ${error.message}`, error.code);
  }
}

function whyWrongKind({ name, platform, purpose }: UiRule, { type, profile }: RuleUser): string | undefined {
  if (platform !== type) return `The rule "${name}" is for ${PLATFORM_LABELS[platform]} scans.`;
  if (platform === 'android' && profile !== 'Full Scan')
    return `Only a Full Scan runs an app, and can follow the rule "${name}".`;
  if (platform === 'web' && purpose === 'walk' && profile !== 'Full Web Scan')
    return `Only a Full Web Scan crawls, and can follow the walk "${name}".`;
  return undefined;
}

function whyElsewhere({ name, steps, credentials }: PlannedUiRule, { urls }: RuleUser): string | undefined {
  const hosts = urls.map(hostOf);
  if (hosts.length === 0) return undefined;
  const stranger = steps
    .flatMap((step) =>
      step.action === 'open' && URL.canParse(step.url, urls[0]) ? new URL(step.url, urls[0]).hostname : [],
    )
    .find((host) => !hosts.includes(host));
  if (stranger) return `The rule "${name}" opens ${stranger}. Add an address of it to the URLs.`;
  const misfit = credentials.find((one) => !hosts.some((host) => isCredentialFor(one.hosts ?? [], host)));
  return (
    misfit &&
    `The rule "${name}" types the test credentials "${misfit.label}", which are only for ${misfit.hosts?.join(', ')}, not for ${hosts[0]}.`
  );
}

/** A proxy sees what is typed, and an app may send it to any of its hosts. */
function whyExposed({ name, credentials }: PlannedUiRule, { options }: RuleUser): string | undefined {
  for (const host of [...(options.proxy ? [hostOf(options.proxy)] : []), ...(options.appHosts ?? [])]) {
    const exposed = credentials.find(({ hosts = [] }) => !isCredentialFor(hosts, host));
    if (exposed)
      return `The rule "${name}" types the test credentials "${exposed.label}", which are not for ${host}.`;
  }
  return undefined;
}

/** For a plan alone, since it holds secrets. Refuses a rule that is gone, lacks a value or does not fit the scan. */
export async function openUiRules(context: Context, scan: RuleUser): Promise<PlannedUiRule[] | undefined> {
  const { uiRules, credentialIds } = scan.options;
  if (!uiRules?.length) return undefined;
  const all: PlannedUiRule[] = [];
  for (const opened of await openChoices(context, uiRules)) {
    const wrongKind = whyWrongKind(opened.rule, scan);
    if (wrongKind) throw new Refusal(wrongKind);
    const planned = await withCredentials(context, opened, credentialIds);
    const misfit = whyElsewhere(planned, scan) ?? whyExposed(planned, scan);
    if (misfit) throw new Refusal(misfit);
    all.push(planned);
  }
  return all;
}

export async function requireUiRules(context: Context, scan: RuleUser): Promise<void> {
  await openUiRules(context, scan);
}

/** Refuses a rule that is gone or lacks a value, whatever it will be used on. */
export async function requireChoices(context: Context, choices: UiRuleChoice[]): Promise<void> {
  if (choices.length > 0) await openChoices(context, choices);
}

/** By the page that it opens first, or else by the hosts of its credentials. */
async function isForTarget(context: Context, opened: Opened, scan: RuleUser): Promise<boolean> {
  if (whyWrongKind(opened.rule, scan)) return false;
  const [first] = opened.planned.steps;
  if (scan.type === 'web' && first?.action === 'open' && URL.canParse(first.url))
    return scan.urls.map(hostOf).includes(hostOf(first.url));
  return !whyElsewhere(
    { ...(await withCredentials(context, opened, scan.options.credentialIds)), steps: [] },
    scan,
  );
}

/** For a scan that takes over an earlier one's options. It gets those of `preferred` that are for it, or else of its own. */
export async function inheritedUiRules<Scan extends RuleUser>(
  context: Context,
  scan: Scan,
  preferred: UiRuleChoice[] = [],
): Promise<Scan> {
  for (const choices of [preferred, scan.options.uiRules ?? []].filter(({ length }) => length > 0)) {
    const uiRules: UiRuleChoice[] = [];
    for (const opened of await openChoices(context, choices))
      if (await isForTarget(context, opened, scan)) uiRules.push(opened.choice);
    if (uiRules.length > 0) return { ...scan, options: { ...scan.options, uiRules } };
  }
  return { ...scan, options: { ...scan.options, uiRules: undefined } };
}
