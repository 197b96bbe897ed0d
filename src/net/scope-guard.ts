import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { hostAsset } from '@/domain/asset';
import { Refusal } from '@/domain/errors';
import { DEFAULT_RATE, type ScopeRules } from '@/domain/scope';
import { destinationOf, inRange, nonPublicKind, parseRange } from './ranges';
import { createResolver } from './resolve';

export interface ScopeGuard {
  rules: ScopeRules;
  declares(host: string): boolean;
  /** Resolves a host and gives those of its addresses that may be dialled. Refuses if there is none. */
  addressesOf(host: string): Promise<string[]>;
  /** Waits until the rate cap allows another request. */
  takeTurn(): Promise<void>;
}

/** Validates an exclusion as typed, and gives it in canonical form: a range, a name, or `*.name` for all below it. */
export function parseExclusion(text: string): string {
  const typed = text.trim();
  if (/^[\d.]+$|[:/]/.test(typed)) return parseRange(typed.replace(/^\[(.*)\]$/, '$1'));
  // These would pass for host names, and so exclude nothing.
  if (/^\d+\.[\d.*]*[-*][\d.*\s-]*$|^[\d.]+\s+-\s*[\d.]+$/.test(typed))
    throw new Refusal(
      `"${text}" is not an exclusion. Write a range like 192.0.2.0/28, or list its addresses.`,
    );
  const wildcard = typed.startsWith('*.') ? '*.' : '';
  const { key } = hostAsset(typed.slice(wildcard.length));
  if (/[*,]/.test(key)) throw new Refusal(`"${text}" is not an exclusion. Give one name, *.name or range.`);
  return isIP(key) ? parseRange(key) : wildcard + key;
}

/** Why the rules forbid an address, as the end of a sentence; undefined if they allow it. */
export function addressRules(rules: ScopeRules): (address: string) => string | undefined {
  const excluded = rules.exclude.map(parseExclusion).filter((entry) => entry.includes('/'));
  const allowed = rules.allowPrivate === 'any' ? 'any' : rules.allowPrivate.map(parseRange);
  return (address) => {
    const exclusion = excluded.find((range) => inRange(address, range));
    if (exclusion) return `excluded by ${exclusion}.`;
    const kind = nonPublicKind(address);
    if (!kind || allowed === 'any' || allowed.some((range) => inRange(address, range))) return undefined;
    const range = parseRange(address.replace(/%.*/, ''));
    if (rules.onScanner)
      return `a ${kind} address. To allow it, start the scanner with --allow-private ${range} or a wider range.`;
    return `a ${kind} address. To allow it, start the server with --allow-private ${range} or a wider range. Its staff can also add the range under Administration.`;
  };
}

function pacer(rate: number): () => Promise<void> {
  let next = 0;
  return async () => {
    if (rate <= 0) return;
    const wait = Math.max(0, next - performance.now());
    next = performance.now() + wait + 1000 / rate;
    if (wait > 0) await sleep(wait);
  };
}

/** Keeps the first addresses of each name, so that a name which changes in mid-scan leads nowhere new. */
export function pinNames(guard: ScopeGuard): ScopeGuard {
  const pinned = new Map<string, Promise<string[]>>();
  return {
    ...guard,
    addressesOf(host) {
      const addresses = pinned.get(host) ?? guard.addressesOf(host);
      pinned.set(host, addresses);
      addresses.catch(() => pinned.delete(host));
      return addresses;
    },
  };
}

export function createScopeGuard(declaredHosts: readonly string[], rules: ScopeRules): ScopeGuard {
  const declared = new Set(declaredHosts.map((host) => hostAsset(host).key));
  const exclusions = rules.exclude.map(parseExclusion);
  const whyForbidden = addressRules(rules);
  const resolve = createResolver(rules.dnsServer);
  return {
    rules,
    declares: (host) => declared.has(hostAsset(host).key),
    takeTurn: pacer(rules.rate ?? DEFAULT_RATE),
    async addressesOf(typed) {
      const host = hostAsset(typed).key;
      if (!declared.has(host)) throw new Refusal(`${host} is not a declared target, so it was sent nothing.`);
      if (exclusions.some((name) => (name.startsWith('*.') ? host.endsWith(name.slice(1)) : host === name))) {
        throw new Refusal(`${host} is excluded, so it was sent nothing.`);
      }
      const addresses = (await resolve(host)).map(destinationOf);
      const permitted = addresses.filter((address) => !whyForbidden(address));
      if (permitted.length > 0) return permitted;
      const [first = host] = addresses;
      throw new Refusal(
        `${first === host ? host : `${host} leads to ${first}, which`} is ${whyForbidden(first)}`,
      );
    },
  };
}
