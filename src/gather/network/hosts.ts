// From declared targets to the addresses and ports that may be dialled.
import { isIP } from 'node:net';
import PQueue from 'p-queue';
import { messageOf, Refusal } from '@/domain/errors';
import { hostsOf, parseNetworks, type NetworkTarget } from '@/domain/network-target';
import type { ScopeRules } from '@/domain/scope';
import { thirdPartyOf } from '@/domain/third-party';
import { NetworkFailure } from '@/net/failures';
import { inRange } from '@/net/ranges';
import { createResolver } from '@/net/resolve';
import { createScopeGuard, parseExclusion, pinNames, type ScopeGuard } from '@/net/scope-guard';
import type { GatheredDns } from './dns/gather';
import { BROWSER_PORTS, WEB_PORTS } from './ports';

const MAX_ADDRESSES_PER_NAME = 16;
const NAMES_AT_ONCE = 16;

export interface Host {
  /** A name or an address, in canonical form. */
  key: string;
  /** Whether it was given by itself. A mere member of a range becomes an asset only if it answers. */
  named: boolean;
  addresses: string[];
  dns?: GatheredDns;
  /** Why it has no address to dial. */
  refusal?: Refusal;
  /** It gets only a browser's requests, on these ports. */
  restraint?: { ports: number[]; reason: string };
  limits: string[];
}

/** Whether a list of names, `*.names` and ranges holds a name or an address. */
function listing(typed: readonly string[] = []): (key: string) => boolean {
  const entries = typed.map(parseExclusion);
  const exact = new Set(entries.map((entry) => entry.replace(/^([\d.]+)\/32$|\/128$/, '$1')));
  const wide = entries.filter((entry) => exact.has(entry) && /[*/]/.test(entry));
  return (key) =>
    exact.has(key) ||
    wide.some((entry) =>
      entry.includes('/') ? isIP(key) !== 0 && inRange(key, entry) : key.endsWith(entry.slice(1)),
    );
}

/** A range must not reach, by its address, a host that was set aside by its name. */
async function withTheirAddresses(typed: string[] = [], { dnsServer }: ScopeRules): Promise<string[]> {
  const resolve = createResolver(dnsServer);
  const names = typed.map(parseExclusion).filter((entry) => !/[*/]/.test(entry));
  const failed = (error: unknown): string[] => {
    if (error instanceof NetworkFailure && error.errno === 'ENOTFOUND') return [];
    const advice = 'The scan must spare that name, and a range may hold it. Give its address instead.';
    throw new Refusal(`${messageOf(error)} ${advice}`);
  };
  const lookups = names.map((name) => () => resolve(name).catch(failed));
  return [...typed, ...(await new PQueue({ concurrency: NAMES_AT_ONCE }).addAll(lookups)).flat()];
}

function restraintOf(
  { key, addresses, dns }: Host,
  isPassive: (key: string) => boolean,
  isThirdParty: (key: string) => boolean,
): Host['restraint'] {
  const aliases = (dns?.dnsRecords ?? [])
    .filter(({ record }) => record === 'CNAME')
    .map(({ value }) => value);
  const keys = [...new Set([key, ...aliases, ...addresses])];
  const provider = keys.map(thirdPartyOf).find(Boolean) ?? (keys.some(isThirdParty) && 'a third party');
  if (provider) {
    const reason = `${key} is run by ${provider}, so its ports were not swept.`;
    return { ports: isIP(key) ? [] : BROWSER_PORTS, reason };
  }
  if (!keys.some(isPassive)) return undefined;
  return {
    ports: WEB_PORTS,
    reason: `${key} is passive-only, so it got only ordinary requests on web ports.`,
  };
}

/** Resolves each name once, and reads its DNS records. The guard that it gives keeps to those addresses. */
export async function findHosts(
  target: NetworkTarget,
  scope: ScopeRules,
): Promise<{ hosts: Host[]; guard: ScopeGuard }> {
  const networks = parseNetworks(target.networks);
  const named = new Set(networks);
  const keys = [...new Set(networks.flatMap(hostsOf))];
  const guard = pinNames(createScopeGuard(keys, scope));
  const widened = (typed?: string[]): Promise<string[]> | string[] | undefined =>
    keys.some((key) => !named.has(key)) ? withTheirAddresses(typed, scope) : typed;
  const isExcluded = listing(await widened(scope.exclude));
  const isPassive = listing(await widened(scope.passiveHosts));
  const isThirdParty = listing(target.thirdParty);

  async function locate(host: Host): Promise<void> {
    const { key } = host;
    try {
      const addresses = await guard.addressesOf(key);
      if (!host.named && isExcluded(key)) throw new Refusal(`${key} is the address of an excluded name.`);
      host.addresses = addresses.slice(0, MAX_ADDRESSES_PER_NAME);
      if (addresses.length > MAX_ADDRESSES_PER_NAME)
        host.limits.push(`Only ${MAX_ADDRESSES_PER_NAME} addresses of a name are dialled.`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      host.refusal = error;
    }
    if (!isIP(key) && !isExcluded(key)) {
      const { gatherDns } = await import('./dns/gather');
      host.dns = await gatherDns(key, guard);
    }
    host.restraint = restraintOf(host, isPassive, isThirdParty);
  }

  const hosts = keys.map((key): Host => ({ key, named: named.has(key), addresses: [], limits: [] }));
  for (const host of hosts) if (isIP(host.key)) await locate(host);
  const lookups = hosts.filter(({ key }) => !isIP(key)).map((host) => () => locate(host));
  await new PQueue({ concurrency: NAMES_AT_ONCE }).addAll(lookups);
  return { hosts, guard };
}
