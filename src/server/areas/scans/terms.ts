// When, and how gently, a scan may touch its targets.
import { hostsOf } from '@/domain/network-target';
import { nextTurn } from '@/domain/scan-window';
import { someOf } from '@/domain/scan-words';
import { zonedTime } from '@/domain/time-zone';
import { createResolver } from '@/net/resolve';
import type { Context } from '../../context';
import { scopeFor } from '../../scan-scope';
import { isName, lookUp, reachFinder, type Addresses } from './overlap';
import type { Guard } from './safety-store';
import { targetsOf, type Targets } from './targets';

const HOSTS_NAMED = 5;

/** A moment, and the sentence that tells the user of it. */
interface Moment {
  time: number;
  notice: string;
}

export interface Terms {
  passiveHosts: string[];
  /** Those whose windows share no time with the others'. */
  leftOut: string[];
  notice: string | null;
  wait?: Moment;
  end?: Moment;
}

type Touched = Guard & { parts: string[] };

/** Gives the addresses of names, as the machine that runs the scan sees them. */
export type LookUp = (names: string[]) => Promise<Addresses>;

export function lookUpHere({ platform }: Context, scan: Targets): LookUp {
  return (names) => lookUp(names, createResolver(scopeFor(platform.config, targetsOf(scan)).dnsServer));
}

/** An address is one machine under all its names. A site is not: many names may share the address. */
export function namesToLookUp(scan: Targets, guards: Guard[]): string[] {
  const targets = targetsOf(scan);
  if (guards.length === 0 || targets.length === 0) return [];
  const guarded = guards.map(({ host }) => host);
  const hosts = scan.networks.length > 0 ? [...targets, ...guarded] : guarded.every(isName) ? [] : targets;
  return [...new Set(hosts)].filter(isName);
}

async function touchedBy(scan: Targets, guards: Guard[], addressesOf: LookUp): Promise<Touched[]> {
  const targets = targetsOf(scan);
  if (guards.length === 0 || targets.length === 0) return [];
  const partsOf = reachFinder(targets, await addressesOf(namesToLookUp(scan, guards)));
  return guards
    .map((guard) => ({ ...guard, parts: partsOf(guard.host) }))
    .filter(({ parts }) => parts.length > 0);
}

const partsOfAll = (guards: Touched[]): string[] => [...new Set(guards.flatMap(({ parts }) => parts))];

function leftOutNotice(hosts: string[]): string | null {
  if (hosts.length === 0) return null;
  const names = someOf(hosts.slice(0, HOSTS_NAMED), hosts.length);
  return `Not scanned: ${names}. The scan windows share no time with those of the other targets, so start a separate scan.`;
}

export async function termsOf(scan: Targets, guards: Guard[], addressesOf: LookUp): Promise<Terms> {
  const touched = await touchedBy(scan, guards, addressesOf);
  const { start, waitsFor, end, endedBy, leftOut } = nextTurn(touched, Date.now());
  return {
    passiveHosts: partsOfAll(touched.filter(({ passiveOnly }) => passiveOnly)).flatMap(hostsOf),
    leftOut: partsOfAll(leftOut),
    notice: leftOutNotice(partsOfAll(leftOut)),
    wait: waitsFor && {
      time: start,
      notice: `Waiting for the scan window of ${waitsFor.host}, which opens at ${zonedTime(start, waitsFor.timeZone)}.`,
    },
    end: endedBy && {
      time: end,
      notice:
        `The scan window of ${endedBy.host} closed at ${zonedTime(end, endedBy.timeZone)}, so the scan was cut off ` +
        'and sent nothing more. Start it earlier in the window, or widen the window.',
    },
  };
}
