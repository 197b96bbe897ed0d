// When, and how gently, a scan may touch its targets.
import { hostsOf } from '@/domain/network-target';
import { nextTurn } from '@/domain/scan-window';
import { someOf } from '@/domain/scan-words';
import { zonedTime } from '@/domain/time-zone';
import { createResolver } from '@/net/resolve';
import type { Context } from '../../context';
import { scopeFor } from '../../scan-scope';
import { isName, lookUp, reachFinder } from './overlap';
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

/** An address is one machine under all its names. A site is not: many names may share the address. */
async function touchedBy(context: Context, scan: Targets, guards: Guard[]): Promise<Touched[]> {
  const targets = targetsOf(scan);
  if (guards.length === 0 || targets.length === 0) return [];
  const guarded = guards.map(({ host }) => host);
  const names = scan.networks.length > 0 ? [...targets, ...guarded] : guarded.every(isName) ? [] : targets;
  const { dnsServer } = scopeFor(context.platform.config, targets);
  const partsOf = reachFinder(targets, await lookUp(names, createResolver(dnsServer)));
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

export async function termsOf(context: Context, scan: Targets, guards: Guard[]): Promise<Terms> {
  const touched = await touchedBy(context, scan, guards);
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
