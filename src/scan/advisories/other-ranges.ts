// OSV's advisories and the built-in ones, in the form that CVE records are read into.
import { libraryFlawsNamed } from '@/facts/app-advisories';
import { scriptFlawsNamed } from '@/facts/site-advisories';
import { FIRST, inOrder, type Affected, type Timeline } from './affected';
import { nameOfPackage, productNamed } from './products';
import { compareSemantic, orderOf } from './version-order';
import { isWithin, readRange, type Bound, type Span } from './version-range';
import type { ProductRanges, StatusSpan } from './version-verdict';

function rangesOf(packageId: string, spans: (Span & { order?: string })[]): ProductRanges {
  const affected = spans.map((span): StatusSpan => ({ ...span, status: 'affected' }));
  return { packageId, name: nameOfPackage(packageId), spans: affected, defaultStatus: 'unaffected' };
}

function spansOf({ isSemver, events }: Timeline, packageId: string): Span[] {
  const compare = isSemver ? compareSemantic : orderOf(packageId);
  const spans: Span[] = [];
  let open: Span | undefined;
  for (const { introduced, fixed, last_affected: last } of inOrder(events, compare)) {
    if (introduced && !open)
      spans.push((open = introduced === FIRST ? {} : { from: { version: introduced, inclusive: true } }));
    else if (!introduced && open)
      [open.to, open] = [{ version: fixed ?? last ?? '', inclusive: !fixed }, undefined];
  }
  const limits = events.flatMap(({ limit }) => limit ?? []).sort(compare);
  const version = limits.some((limit) => limit.includes('*')) ? undefined : limits.at(-1);
  const capped = (to?: Bound): Bound | undefined =>
    version && (!to || compare(to.version, version) >= 0) ? { version, inclusive: false } : to;
  return spans.map((span) => ({ ...span, to: capped(span.to), ...(isSemver && { order: 'semver' }) }));
}

export function rangesOfOsv(
  packageId: string,
  { timelines, versions }: Pick<Affected, 'timelines' | 'versions'>,
): ProductRanges {
  const spans = timelines.flatMap((timeline) => spansOf(timeline, packageId));
  const singles = versions
    .filter((version) => !spans.some((span) => isWithin(version, span, orderOf(packageId))))
    .map((version) => ({ from: { version, inclusive: true }, to: { version, inclusive: true } }));
  return rangesOf(packageId, [...spans, ...singles]);
}

/** What Glacis knows of a CVE with no feed, for any of these packages. */
export function builtInRanges(
  id: string,
  packageIds: Iterable<string>,
): (ProductRanges & { effect: string })[] {
  const ofApps = libraryFlawsNamed(id).flatMap(({ packages, ...flaw }) =>
    [...packageIds]
      .filter((packageId) => packages.test(packageId))
      .map((packageId) => ({ packageId, ...flaw })),
  );
  const ofScripts = scriptFlawsNamed(id).map(({ library, ...flaw }) => ({
    packageId: productNamed(library)?.packageId ?? library,
    ...flaw,
  }));
  return [...ofApps, ...ofScripts].map(({ packageId, range, effect }) => ({
    ...rangesOf(packageId, readRange(range, orderOf(packageId))),
    effect,
  }));
}

export function typedRanges(packageId: string, range: string): ProductRanges {
  return rangesOf(packageId, readRange(range, orderOf(packageId)));
}
