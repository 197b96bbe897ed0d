// https://ossf.github.io/osv-schema/#evaluation
import type { LibraryFlaw } from '@/domain/advisory-feed';
import { compareSemantic, type Compare } from './version-order';

type Event = Partial<Record<'introduced' | 'fixed' | 'last_affected' | 'limit', string>>;

export interface Timeline {
  /** Otherwise the order is the ecosystem's. */
  isSemver: boolean;
  events: Event[];
}

/** What one advisory says of one package. */
export interface Affected extends Omit<LibraryFlaw, 'range'> {
  timelines: Timeline[];
  versions: string[];
}

/** `"0"` comes before every version, a prerelease of 0.0.0 too. */
export const FIRST = '0';

export function inOrder(events: Event[], compare: Compare): Event[] {
  const versionOf = ({ introduced, fixed, last_affected }: Event): string =>
    introduced ?? fixed ?? last_affected ?? '';
  // At one version, a span ends by its fix before the next begins, and by its last version after.
  const turnOf = ({ introduced, fixed }: Event): number => (fixed ? 0 : introduced ? 1 : 2);
  return events
    .filter(({ limit }) => !limit)
    .sort(
      (a, b) =>
        Number(b.introduced === FIRST) - Number(a.introduced === FIRST) ||
        compare(versionOf(a), versionOf(b)) ||
        turnOf(a) - turnOf(b),
    );
}

function spanIn(events: Event[], version: string, compare: Compare): string | undefined {
  const limits = events.flatMap(({ limit }) => limit ?? []);
  if (limits.length > 0 && !limits.some((limit) => limit.includes('*') || compare(version, limit) < 0))
    return undefined;
  let start: string | undefined;
  const span = (end: string): string =>
    [start === FIRST ? '' : `>=${start}`, end].filter(Boolean).join(' ') || 'All, with no fix';
  for (const { introduced, fixed, last_affected: last } of inOrder(events, compare)) {
    if (introduced) {
      if (introduced === FIRST || compare(version, introduced) >= 0) start ??= introduced;
    } else if (start !== undefined) {
      if (fixed && compare(version, fixed) < 0) return span(`<${fixed}`);
      if (last && compare(version, last) <= 0) return span(`<=${last}`);
      start = undefined;
    }
  }
  return start === undefined ? undefined : span('');
}

/** The affected versions among which this one lies, in words. Undefined if it is not affected. */
export function affectedSpan(
  { timelines, versions }: Pick<Affected, 'timelines' | 'versions'>,
  version: string,
  compare: Compare,
): string | undefined {
  for (const { isSemver, events } of timelines) {
    const span = spanIn(events, version, isSemver ? compareSemantic : compare);
    if (span) return span;
  }
  return versions.find((listed) => compare(listed, version) === 0);
}
