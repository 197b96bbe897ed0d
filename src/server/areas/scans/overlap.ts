// Which of a scan's targets are the same machine as an asset that has rules. A host is a name, an address or a range.
import { isIP } from 'node:net';
import PQueue from 'p-queue';
import { inRange, parseRange } from '@/net/ranges';
import type { Resolve } from '@/net/resolve';

const LOOKUPS_AT_ONCE = 20;

export const isName = (host: string): boolean => !isIP(host.replace(/\/\d+$/, ''));

/** Whether the range or address `outer` holds all of `inner`. Names hold only themselves. */
export function holds(outer: string, inner: string): boolean {
  if (outer === inner) return true;
  if (!outer.includes('/') || isName(outer) || isName(inner)) return false;
  const [address = '', bits = '128'] = inner.split('/');
  const range = parseRange(outer);
  return Number(bits) >= Number(range.split('/')[1]) && inRange(address, range);
}

/** What two hosts have in common. Of two ranges that meet, one holds the other. */
function shared(one: string, other: string): string | undefined {
  if (holds(one, other)) return other;
  return holds(other, one) ? one : undefined;
}

export type Addresses = Map<string, string[]>;

/** A name that does not resolve leads nowhere, for the scan as well. */
export async function lookUp(hosts: string[], resolve: Resolve): Promise<Addresses> {
  const queue = new PQueue({ concurrency: LOOKUPS_AT_ONCE });
  const addresses: Addresses = new Map();
  await queue.addAll(
    [...new Set(hosts)].filter(isName).map((name) => async () => {
      addresses.set(name, await resolve(name).catch(() => []));
    }),
  );
  return addresses;
}

/** Gives the parts of the targets that reach a host, by their names or by the addresses that are known for them. */
export function reachFinder(targets: string[], addresses: Addresses = new Map()): (host: string) => string[] {
  const reachedBy = new Map<string, string[]>();
  for (const target of targets) {
    for (const place of [target, ...(addresses.get(target) ?? [])])
      if (!reachedBy.get(place)?.push(target)) reachedBy.set(place, [target]);
  }
  const places = [...reachedBy.keys()];
  const ranges = places.filter((place) => place.includes('/'));
  return (host) =>
    [host, ...(addresses.get(host) ?? [])].flatMap((own) =>
      (own.includes('/') ? places : [own, ...ranges]).flatMap((place) => {
        const part = shared(place, own);
        return part ? (reachedBy.get(place) ?? []).map((target) => (isName(target) ? target : part)) : [];
      }),
    );
}
