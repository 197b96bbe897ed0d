// Whether a version has a flaw: yes, no or cannot tell. The algorithm is that of CVE JSON 5's "versions".
import type { Judgement } from '@/domain/affected';
import { nameOfPackage, productOf } from './products';
import { distributionOf, runsOn, type Seen } from './seen-version';
import { orderOf, type Compare } from './version-order';
import { describeSpan, describeSpans, isWithin, releaseOf, type Span } from './version-range';

export type Status = 'affected' | 'unaffected' | 'unknown';

export interface StatusSpan extends Span {
  status: Status;
  changes?: { at: string; status: Status }[];
  /** The ecosystem whose order the record asks for. Otherwise it is the product's own. */
  order?: string;
}

/** What one source says of one product. It is plain data, and may be stored as JSON. */
export interface ProductRanges {
  packageId: string;
  name: string;
  spans: StatusSpan[];
  /** Of the versions in no span. */
  defaultStatus: Status;
  /** Ranges that could not be read, as written. */
  unread?: string[];
  platforms?: string[];
  modules?: string[];
  /** Who added it to the record, if not its assigner. */
  addedBy?: string;
}

/** `isStated` is false when the answer is only that of the versions in no span. */
type Ruling = Judgement & { isStated?: boolean };

const unsure = (reason: string, range?: string): Judgement => ({
  verdict: 'CANNOT_TELL',
  reason,
  ...(range && { range }),
});
const startsWith = (release: string[], series: string[]): boolean =>
  series.every((part, at) => part === release[at]);

/** Cuts a span at its changes. */
function piecesOf({ changes = [], ...span }: StatusSpan, packageId: string): StatusSpan[] {
  const compare = orderOf(span.order ?? packageId);
  const pieces: StatusSpan[] = [];
  let last = span;
  for (const { at, status } of changes.toSorted((a, b) => compare(a.at, b.at))) {
    if (status === last.status || !isWithin(at, { to: span.to }, compare)) continue;
    const isInside = !last.from || compare(at, last.from.version) > 0;
    if (isInside) pieces.push({ ...last, to: { version: at, inclusive: false } });
    last = { ...last, status, ...(isInside && { from: { version: at, inclusive: true } }) };
  }
  return [...pieces, last];
}

const allPieces = ({ spans, packageId }: ProductRanges): StatusSpan[] =>
  spans.flatMap((span) => piecesOf(span, packageId));

/** The affected versions in words. Empty if none are known. */
export function describeRanges(ranges: ProductRanges): string {
  const having = (wanted: Status): string =>
    describeSpans(allPieces(ranges).filter(({ status }) => status === wanted));
  const [affected, safe] = [having('affected'), having('unaffected')];
  if (affected || ranges.defaultStatus !== 'affected' || ranges.unread) return affected;
  return safe ? `all but ${safe}` : 'all versions';
}

/** "< 6.2.16" beside "< 7.2.6" lists the fix of each branch, and does not mean to take in 6.2.17. */
function passedFix(version: string, span: Span, affected: Span[], compare: Compare): string | undefined {
  if (span.from) return undefined;
  return affected.find(
    ({ from, to }) =>
      !from &&
      to &&
      !isWithin(version, { to }, compare) &&
      startsWith(releaseOf(version), releaseOf(to.version).slice(0, -1)) &&
      releaseOf(to.version).length > 1,
  )?.to?.version;
}

/** "<= 2.4" may or may not mean to take in 2.4.5. */
function endsInSeries(version: string, { to }: Span): boolean {
  if (!to?.inclusive || !/^\d+(\.\d+)?$/.test(to.version)) return false;
  return startsWith(releaseOf(version), releaseOf(to.version)) && orderOf('generic')(version, to.version) > 0;
}

function rule(ranges: ProductRanges, version: string, seen: Seen): Ruling {
  const { packageId, defaultStatus, unread, platforms = [], modules } = ranges;
  const pieces = allPieces(ranges);
  const affected = pieces.filter(({ status }) => status === 'affected');
  const span = pieces.find((piece) => isWithin(version, piece, orderOf(piece.order ?? packageId)));
  const known = describeRanges(ranges);
  const outside = known
    ? `${version} is outside the affected versions (${known})`
    : `${version} is not listed as affected`;
  if (!span) {
    const vague = affected.find((piece) => endsInSeries(version, piece));
    if (vague)
      return {
        ...unsure(`The range ends at ${vague.to?.version}, which may or may not take in ${version}.`),
        isStated: true,
      };
    if (unread) return unsure(`No range is known for ${version}: the record says "${unread.join('", "')}".`);
    if (pieces.length === 0 && defaultStatus === 'unknown') return unsure('No range of versions is known.');
    // Some assigners list the affected versions and also leave the default at "affected", which denies their own fix.
    if (defaultStatus === 'affected' && affected.length > 0 && affected.length === pieces.length)
      return unsure(`${outside}, yet the record also calls all others affected.`);
  }
  const [status, isStated] = [span?.status ?? defaultStatus, Boolean(span)];
  if (status === 'unaffected') return { verdict: 'NOT_AFFECTED', reason: `${outside}.`, isStated };
  if (status === 'unknown')
    return { ...unsure(`${outside}, but the record does not say that it is safe.`), isStated };
  const range = span ? describeSpan(span) : known;
  const within = `${version} is among the affected versions (${range})`;
  const fix = span && passedFix(version, span, affected, orderOf(packageId));
  if (fix) return { ...unsure(`${within}, but the record also ends its branch at ${fix}.`), isStated };
  if (!runsOn(platforms, seen))
    return { ...unsure(`${within}, but only on ${platforms.join(', ')}.`, range), isStated };
  const where = modules ? ` The flaw is in ${modules.join(', ')}.` : '';
  return { verdict: 'AFFECTED', reason: `${within}.${where}`, range, isStated };
}

/** A product may be listed once for each branch, so what is stated of a version comes before any default. */
function ruleOfAll(all: ProductRanges[], version: string, seen: Seen): Judgement | undefined {
  const rulings = all.map((ranges) => rule(ranges, version, seen));
  const stated = rulings.filter(({ isStated }) => isStated);
  const among = stated.length > 0 ? stated : rulings;
  const first = (wanted: Judgement['verdict']): Ruling | undefined =>
    among.find(({ verdict }) => verdict === wanted);
  const chosen = first('AFFECTED') ?? first('CANNOT_TELL') ?? among[0];
  return (
    chosen && { verdict: chosen.verdict, reason: chosen.reason, ...(chosen.range && { range: chosen.range }) }
  );
}

/** The assigner's word counts. What others added settles only what it leaves open. */
function judgeExactly(all: ProductRanges[], version: string, seen: Seen): Judgement {
  const own = ruleOfAll(
    all.filter(({ addedBy }) => !addedBy),
    version,
    seen,
  );
  if (own && (own.verdict !== 'CANNOT_TELL' || own.range)) return own;
  const added = ruleOfAll(
    all.filter(({ addedBy }) => addedBy),
    version,
    seen,
  );
  const isBetter =
    added && (added.verdict !== 'CANNOT_TELL' || !all.some((one) => !one.addedBy && one.spans.length > 0));
  return (isBetter ? added : own) ?? unsure('No range of versions is known.');
}

/** `Apache/2.4` stands for a whole series. It has an answer only if no range begins or ends inside it. */
function judgeSeries(all: ProductRanges[], version: string, seen: Seen): Judgement {
  const series = releaseOf(version);
  const inside = all
    .flatMap(allPieces)
    .flatMap(({ from, to }) => [from?.version, to?.version])
    .filter((end) => end !== undefined)
    .filter((end) => !end.endsWith('*') && startsWith(releaseOf(end), series));
  const first = judgeExactly(all, version, seen);
  const others = [...inside, ...inside.map((end) => `${releaseOf(end).join('.')}.1`), `${version}.99999`];
  const isOne = others.every((other) => judgeExactly(all, other, seen).verdict === first.verdict);
  return isOne
    ? first
    : unsure(`Only ${version} of the version is shown, and the answer depends on the rest.`);
}

/** Takes the certainty from "affected" where the version number does not show a fix. */
export function withDoubts(judgement: Judgement, seen: Seen): Judgement {
  const { verdict, reason, range } = judgement;
  if (verdict !== 'AFFECTED') return judgement;
  const maker = distributionOf(seen);
  if (maker)
    return unsure(
      `${reason} But this is a build by ${maker}, which may have the fix under the same number.`,
      range,
    );
  if (productOf(seen.packageId)?.hidesPatches)
    return unsure(
      `${reason} But ${nameOfPackage(seen.packageId)} shows the same version once it is patched.`,
      range,
    );
  return judgement;
}

/** `products` are those of one record. Undefined if none of them is what was seen. */
export function judgeVersion(products: ProductRanges[], seen: Seen): Judgement | undefined {
  const { packageId, version } = seen;
  const product = productOf(packageId);
  const all = products.filter((ranges) => ranges.packageId === packageId);
  if (all.length === 0) {
    const base = products.find((ranges) => ranges.packageId === product?.builtOn);
    return (
      base && unsure(`${nameOfPackage(packageId)} is built on ${base.name}, under a version of its own.`)
    );
  }
  if (!version || releaseOf(version).length === 0) {
    const isEvery = all.some(
      (ranges) => describeRanges(ranges) === 'all versions' && runsOn(ranges.platforms ?? [], seen),
    );
    return isEvery
      ? withDoubts({ verdict: 'AFFECTED', reason: 'All versions are affected.', range: 'all versions' }, seen)
      : unsure('The version is hidden.');
  }
  const parts = product?.parts ?? (product || packageId.startsWith('generic/') ? 2 : 0);
  const isPartial = /^[\d.]+$/.test(version) && releaseOf(version).length < parts;
  return withDoubts((isPartial ? judgeSeries : judgeExactly)(all, version, seen), seen);
}
