import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@/domain/errors';
import type { Context } from '../../context';
import { requireScansAllowed } from './safety-service';
import { guards, type Guard } from './safety-store';
import type { Scan } from './tables';
import { termsOf, type LookUp, type Terms } from './terms';

const LOOK_EVERY_MS = 1000;

/** The scan must start over, under rules that changed while it ran. */
export class TermsChanged extends Error {}

/** As much of a scan as its terms depend on. */
export type Work = Pick<Scan, 'urls' | 'networks' | 'options' | 'profile'>;

/** A scan that may start now, and the rules under which it may. */
export interface Turn<Of extends Work = Scan> {
  scan: Of;
  guards: Guard[];
  terms: Terms;
  lookUp: LookUp;
}

function isStricter(now: Terms, before: Terms): boolean {
  const known = new Set(before.passiveHosts);
  return (
    now.wait !== undefined ||
    now.passiveHosts.some((host) => !known.has(host)) ||
    now.leftOut.some((host) => !before.leftOut.includes(host))
  );
}

/**
 * Throws as soon as a running scan may not go on. It reads the database, since the rules may be changed through
 * another server.
 */
export async function watchTerms(context: Context, start: Turn<Work>, signal: AbortSignal): Promise<never> {
  const { scan } = start;
  let seen = JSON.stringify(start.guards);
  let { end } = start.terms;
  for (;;) {
    await sleep(Math.min(LOOK_EVERY_MS, Math.max(0, (end?.time ?? Infinity) - Date.now())), undefined, {
      signal,
    });
    if (end && Date.now() >= end.time) throw new Refusal(end.notice);
    await requireScansAllowed(context);
    const current = await guards(context, scan.options.zone);
    if (JSON.stringify(current) === seen) continue;
    const terms = await termsOf(scan, current, start.lookUp);
    if (isStricter(terms, start.terms)) throw new TermsChanged();
    [seen, end] = [JSON.stringify(current), terms.end];
  }
}
