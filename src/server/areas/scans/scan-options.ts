// A scan's options as they were typed, checked before anything is stored.
import { RE2JS } from 're2js';
import { hostAsset } from '@/domain/asset';
import { parseAppHosts } from '@/domain/device';
import { messageOf, Refusal } from '@/domain/errors';
import { formatPorts, parsePorts } from '@/domain/network-target';
import { OPTION_LIMITS, type ScanOptions } from '@/domain/scan';
import type { ScopeRules } from '@/domain/scope';
import { parseChoices, type TypedChoices } from '@/domain/ui-rule-input';
import { MAX_PAGES } from '@/domain/web-options';
import { createScopeGuard, parseExclusion } from '@/net/scope-guard';
import { limitedText } from '../../text-input';

type Typed = readonly (string | null | undefined)[] | null;

export interface CommonInput {
  excludeHosts?: Typed;
  qps?: number | null;
}

export interface NetworkInput extends CommonInput {
  ports?: string | null;
}

export interface RuleInput {
  uiAutomationRuleInstances?: TypedChoices;
}

export interface WebInput extends CommonInput, RuleInput {
  filteredUrlRegexes?: Typed;
  scopeUrlsRegexes?: Typed;
  maxPages?: number | null;
  credentialIds?: readonly (number | null | undefined)[] | null;
}

export interface AppInput extends Pick<ScanOptions, 'unused'>, Pick<WebInput, 'credentialIds'> {
  appHosts?: readonly string[] | null;
}

function within(
  what: string,
  value: number | null | undefined,
  min: number,
  max: number,
): number | undefined {
  if (value != null && (value < min || value > max))
    throw new Refusal(`${what} must be from ${min} to ${max.toLocaleString('en')}.`);
  return value ?? undefined;
}

function distinct<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? [...new Set(items)] : undefined;
}

function listed(what: string, typed: Typed | undefined, separator: RegExp, max: number): string[] {
  const entries = (typed ?? []).flatMap((line) => line?.split(separator) ?? []).filter((one) => one.trim());
  if (entries.length > max) throw new Refusal(`A scan takes at most ${max.toLocaleString('en')} ${what}.`);
  return entries;
}

function checkedPattern(typed: string): string {
  const pattern = limitedText('A URL pattern', typed, OPTION_LIMITS.patternLength);
  try {
    RE2JS.compile(pattern);
    return pattern;
  } catch (error) {
    throw new Refusal(`"${pattern}" is not a regular expression that Glacis can use: ${messageOf(error)}`);
  }
}

function patterns(typed: Typed | undefined): string[] | undefined {
  return distinct(listed('URL patterns', typed, /\n/, OPTION_LIMITS.patterns).map(checkedPattern));
}

function commonOptions({ excludeHosts, qps }: CommonInput): ScanOptions {
  const exclusions = listed('excluded hosts', excludeHosts, /[\s,;]+/, OPTION_LIMITS.excludeHosts);
  return {
    excludeHosts: distinct(
      exclusions.map((one) => parseExclusion(limitedText('An excluded host', one, 255))),
    ),
    qps: within('The rate', qps, 0, OPTION_LIMITS.qps),
  };
}

export function networkOptions({ ports, ...common }: NetworkInput): ScanOptions {
  return { ...commonOptions(common), ports: ports?.trim() ? formatPorts(parsePorts(ports)) : undefined };
}

export function webOptions(input: WebInput): ScanOptions {
  return {
    ...commonOptions(input),
    filteredUrlRegexes: patterns(input.filteredUrlRegexes),
    scopeUrlsRegexes: patterns(input.scopeUrlsRegexes),
    maxPages: within('The page limit', input.maxPages, 1, MAX_PAGES),
    credentialIds: distinct((input.credentialIds ?? []).filter((id) => id != null)),
    uiRules: parseChoices(input.uiAutomationRuleInstances),
  };
}

/** Pipelines send credentials with any app, so where it is not run they are noted as unused, not refused. */
export function appOptions({ appHosts, credentialIds, unused = [] }: AppInput, mayRun: boolean): ScanOptions {
  const hosts = distinct(parseAppHosts(appHosts ?? []));
  const ids = distinct((credentialIds ?? []).filter((id) => id != null));
  if (mayRun) return { appHosts: hosts, credentialIds: ids, unused: distinct(unused) };
  if (hosts)
    throw new Refusal('Only the Full Scan of an Android app runs it. Choose that, or name no hosts.');
  return { unused: distinct(ids ? ['test credentials', ...unused] : unused) };
}

/** No message repeats what was typed, which may hold a password. */
export function parseProxy(typed: string): URL {
  const text = limitedText('The proxy', typed, 1000);
  const whole = text.includes('://') ? text : `http://${text}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  if (url?.protocol !== 'http:' || url.pathname !== '/' || url.search || url.hash)
    throw new Refusal(
      'Write the proxy like http://proxy.example.com:3128. A login goes before the host, as user:password@, ' +
        'with any of / ? # in it percent-encoded.',
    );
  return url;
}

export async function requireProxyInScope(proxy: URL, scope: ScopeRules): Promise<void> {
  const { key } = hostAsset(proxy.hostname);
  try {
    await createScopeGuard([key], scope).addressesOf(key);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`The proxy cannot be used. ${error.message}`) : error;
  }
}
