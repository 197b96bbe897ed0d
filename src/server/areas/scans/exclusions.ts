import { Refusal } from '@/domain/errors';
import { hostsOf } from '@/domain/network-target';
import type { ScanOptions } from '@/domain/scan';
import { holds, isName, reachFinder } from './overlap';
import type { Strangers } from './safety-store';

function isCovered(target: string, entries: string[]): boolean {
  return entries.some((entry) =>
    entry.startsWith('*.') ? target.endsWith(entry.slice(1)) : holds(entry, target),
  );
}

/** A scan of which only some targets are excluded goes ahead without those. */
export function requireSomethingLeft(targets: string[], options: ScanOptions, strangers: Strangers): void {
  const causes: [string[], string][] = [
    [options.excludeHosts ?? [], "is among this scan's excluded hosts"],
    [strangers.exclusions, "is among the organisation's exclusions, which discovery's setup lists"],
    [strangers.rejected, 'has an owner that marks it as not yours'],
  ];
  const causeOf = (target: string): string | undefined =>
    causes.find(([list]) => isCovered(target, list))?.[1];
  const [first] = targets;
  if (!first || !targets.every(causeOf)) return;
  const rest = targets.length > 1 ? ', and the other targets are excluded too' : '';
  throw new Refusal(`Nothing is left to scan: ${first} ${causeOf(first)}${rest}.`);
}

/** The names among the targets, and every address and range, since any name may lead there. */
function relevant(hosts: string[], targets: string[]): string[] {
  const named = new Set(targets);
  return hosts.filter((host) => !isName(host) || named.has(host));
}

/** A sweep would make assets of them, and so undo the rejection. What a scan names by itself is still scanned. */
function insideRanges(turnedDown: string[], targets: string[]): string[] {
  const ranges = targets.filter((target) => target.includes('/'));
  return turnedDown.filter(
    (host) => ranges.some((range) => holds(range, host)) && !targets.some((target) => holds(host, target)),
  );
}

/** Rejecting the address of a CDN says that it is not ours. It does not give up our own names that lead there. */
export function excludedFrom(targets: string[], strangers: Strangers): string[] {
  const { exclusions, rejected, turnedDown, thirdParty } = strangers;
  const hosted = new Set(thirdParty);
  const partsOf = reachFinder(targets);
  return [
    ...exclusions,
    ...insideRanges(turnedDown, targets),
    ...relevant(rejected, targets).flatMap((host) => (hosted.has(host) ? partsOf(host) : [host])),
  ];
}

export function thirdPartyAmong(targets: string[], { thirdParty }: Strangers): string[] {
  const partsOf = reachFinder(targets);
  const hosts = relevant(thirdParty, targets).flatMap((host) =>
    host.includes('/') ? partsOf(host).flatMap(hostsOf) : [host],
  );
  return [...new Set(hosts)];
}
