// For work that contacts a target as a scan does, and so keeps to the same exclusions, windows and stop.
import { Refusal } from '@/domain/errors';
import type { ScopeRules } from '@/domain/scope';
import type { Context } from '../../context';
import { requireFitsDemo, scopeFor } from '../../scan-scope';
import { excludedFrom, requireSomethingLeft } from './exclusions';
import { requireScansAllowed } from './safety-service';
import { guards, strangers } from './safety-store';
import { targetsOf } from './targets';
import { lookUpHere, termsOf, type LookUp, type Terms } from './terms';
import { TermsChanged, watchTerms, type Work } from './watch';

export interface Reach {
  scope: ScopeRules;
  terms: Terms;
  /** Throws a `Refusal` as soon as the work may not go on. */
  watch(signal: AbortSignal): Promise<never>;
}

export async function requireReachable(context: Context, work: Work): Promise<void> {
  const { zone } = work.options;
  await requireScansAllowed(context);
  if (zone === undefined) requireFitsDemo(context.platform.config, targetsOf(work), work.urls);
  requireSomethingLeft(targetsOf(work), {}, await strangers(context, zone));
}

/** Unlike a scan, it does not wait for a scan window. It may look names up, so call it outside a transaction. */
export async function openReach(
  context: Context,
  work: Work,
  scanLabel: string,
  lookUp: LookUp = lookUpHere(context, work),
): Promise<Reach> {
  await requireReachable(context, work);
  const [{ zone }, targets] = [work.options, targetsOf(work)];
  const rules = await guards(context, zone);
  const terms = await termsOf(work, rules, lookUp);
  if (terms.wait)
    throw new Refusal(`${terms.wait.notice.replace(/^Waiting for/, 'It is outside')} Try again then.`);
  const allowed =
    zone === undefined ? scopeFor(context.platform.config, targets) : { allowPrivate: [], exclude: [] };
  const exclude = [
    ...allowed.exclude,
    ...excludedFrom(targets, await strangers(context, zone)),
    ...terms.leftOut,
  ];
  return {
    scope: { ...allowed, exclude, passiveHosts: terms.passiveHosts, scanLabel },
    terms,
    watch: (signal) =>
      watchTerms(context, { scan: work, guards: rules, terms, lookUp }, signal).catch((error: unknown) => {
        throw error instanceof TermsChanged
          ? new Refusal("The target's scan rules changed meanwhile. Try again.")
          : error;
      }),
  };
}
