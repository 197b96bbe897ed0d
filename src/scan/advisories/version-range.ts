// Ranges of versions as people write them, in a question or in the prose of a CVE record.
import { Refusal } from '@/domain/errors';
import type { Compare } from './version-order';

export interface Bound {
  /** An upper bound may end in `.*`, which lies above its whole series. */
  version: string;
  inclusive: boolean;
}

/** Without a bound, it is open at that end. */
export interface Span {
  from?: Bound;
  to?: Bound;
}

const MAX_RANGE_LENGTH = 500;
const EXAMPLES = 'Write it like "< 2.4.51", "2.0 - 2.14.1", ">=1.2, <1.4", "2.4.x" or "all".';
const BRANCHES = 'Give each branch both ends, such as ">=6.2, <6.2.16 or >=7.0, <7.2.6".';

/** A hyphen belongs to a version only before a word, as in `2.0-beta9`. */
const V = String.raw`v?(\d+(?:[.+_!]?[a-z\d]|-[a-z]|(?<=[a-z])-\d)*(?:\.\*)?)`;
const pattern = (source: string): RegExp => new RegExp(`^(?:${source.replaceAll('#', V)})$`, 'i');
const ONE_VERSION = pattern('#');
const SERIES = /(\.[x*])+$/i;

export const isVersion = (text: string): boolean => text.length <= 100 && ONE_VERSION.test(text);
export const releaseOf = (version: string): string[] =>
  /^v?(\d+(?:\.\d+)*)/i.exec(version)?.[1]?.split('.') ?? [];

/** Where a version lies from a bound. Within a series that ends in `.*`, it is below. */
function compareToBound(version: string, bound: string, compare: Compare): number {
  if (!bound.endsWith('.*')) return compare(version, bound);
  const series = releaseOf(bound);
  return compare(releaseOf(version).slice(0, series.length).join('.'), series.join('.')) > 0 ? 1 : -1;
}

export function isWithin(version: string, { from, to }: Span, compare: Compare): boolean {
  const passes = (order: number, { inclusive }: Bound): boolean => order > 0 || (order === 0 && inclusive);
  return (
    (!from || passes(compareToBound(version, from.version, compare), from)) &&
    (!to || passes(-compareToBound(version, to.version, compare), to))
  );
}

export function isEmpty({ from, to }: Span, compare: Compare): boolean {
  if (!from || !to) return false;
  const order = compareToBound(from.version, to.version, compare);
  return order > 0 || (order === 0 && !(from.inclusive && to.inclusive));
}

export function describeSpan({ from, to }: Span): string {
  if (from && to && from.version === to.version) return from.version;
  if (from?.inclusive && `${from.version}.*` === to?.version) return `${from.version}.x`;
  const lower = from && `${from.inclusive ? '>=' : '>'}${from.version}`;
  const upper =
    to && `${to.inclusive || to.version.endsWith('*') ? '<=' : '<'}${to.version.replace('*', 'x')}`;
  return [lower, upper].filter(Boolean).join(' ') || 'all versions';
}

export const describeSpans = (spans: Span[]): string => spans.map(describeSpan).join(' or ');

export const atLeast = (version: string): Bound => ({
  version: version.replace(SERIES, ''),
  inclusive: true,
});
export const below = (version: string): Bound => ({ version: version.replace(SERIES, ''), inclusive: false });
export const atMost = (version: string): Bound => ({
  version: version.replace(SERIES, '.*'),
  inclusive: true,
});
const above = (version: string): Bound => ({ version: version.replace(SERIES, '.*'), inclusive: false });

/** Up to the next change of the first number that is not zero, as npm, Cargo, Pub and Composer agree. */
function caret(version: string): Span {
  const release = releaseOf(version);
  const first = release.findIndex((part) => Number(part) > 0);
  return {
    from: atLeast(version),
    to: atMost(`${(first < 0 ? release : release.slice(0, first + 1)).join('.')}.*`),
  };
}

const FORMS: [RegExp, (a: string, b: string) => Span][] = [
  [pattern(String.raw`all|any|every|\*`), () => ({})],
  [
    pattern('(?:<|before|below|under|prior to|(?:older|earlier|less|lower) than) ?#'),
    (a) => ({ to: below(a) }),
  ],
  [pattern('(?:<=|through|thru|up to and including) ?#'), (a) => ({ to: atMost(a) })],
  [pattern('# (?:and|or) (?:earlier|older|below|before|prior|lower)'), (a) => ({ to: atMost(a) })],
  [pattern('(?:>|after|above|(?:newer|later|greater|higher) than) ?#'), (a) => ({ from: above(a) })],
  [pattern('(?:>=|from|since) ?#'), (a) => ({ from: atLeast(a) })],
  [
    pattern(String.raw`#(?:\+| (?:and|or) (?:later|newer|above|after|higher|up))`),
    (a) => ({ from: atLeast(a) }),
  ],
  [
    pattern(String.raw`(?:from )?#(?: - | to | through | thru | ?\.\. ?| ?<= ?|-(?=v?\d+\.))#`),
    (a, b) => ({ from: atLeast(a), to: atMost(b) }),
  ],
  [pattern('(?:from )?#(?: before | prior to | ?< ?)#'), (a, b) => ({ from: atLeast(a), to: below(b) })],
  [pattern(String.raw`\^ ?#`), caret],
  [pattern('(?:==? ?)?#'), (a) => ({ from: atLeast(a), to: atMost(a) })],
];

const DOUBTS: [RegExp, (a: string, b: string) => string][] = [
  [
    pattern('(?:(?:from )?\\S+ )?(?:up to|until|till) #'),
    (a) => `Is ${a} itself affected? Write "< ${a}" or "<= ${a}".`,
  ],
  [pattern('between # and #'), (a, b) => `Is ${b} itself affected? Write "${a} - ${b}" or ">=${a}, <${b}".`],
  [pattern('(?:fixed|patched) in #'), (a) => `If every earlier version is affected, write "< ${a}".`],
  [
    pattern('~[>=]? ?#'),
    (a) => `"~" differs between package managers. Write both ends, such as ">=${a}, <…".`,
  ],
  [
    pattern(String.raw`#-(\d+)`),
    (a, b) => `"${a}-${b}" may be one version or a range. Write "${a}", or both ends in full.`,
  ],
  [/^(\d+)$/, (a) => `"${a}" may be one version or a series. Write "=${a}" or "${a}.x".`],
];

function readClause(clause: string): Span {
  for (const [form, doubt] of DOUBTS) {
    const [matched, a = '', b = ''] = form.exec(clause) ?? [];
    if (matched) throw new Refusal(doubt(a, b));
  }
  for (const [form, span] of FORMS) {
    const [matched, a = '', b = ''] = form.exec(clause) ?? [];
    if (matched) return span(a, b);
  }
  throw new Refusal(`"${clause.slice(0, 60)}" is not a range of versions. ${EXAMPLES}`);
}

/** Maven's and NuGet's `[1.0,2.0)`. */
function fromInterval(_: string, open: string, from: string, to: string, close: string): string {
  const ends = [from && `${open === '[' ? '>=' : '>'}${from}`, to && `${close === ']' ? '<=' : '<'}${to}`];
  return `;${ends.filter(Boolean).join(',')};`;
}

function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\r\n]+/g, ';')
    .replace(/\s+/g, ' ')
    .replace(/["'`‘’“”]|\.\s*$/g, '')
    .replace(/[‐-―−]/g, '-')
    .replace(/≤|=</g, '<=')
    .replace(/≥|=>/g, '>=')
    .replace(/\b(all )?(versions?|releases?) (?=\S)| (versions?|releases?)\b/gi, '')
    .replace(/([[(]) ?([\w.-]*) ?, ?([\w.-]*) ?([\])])/g, fromInterval);
}

const ENDS_A_CLAUSE =
  '(?! (?:earlier|older|below|before|prior|lower|later|newer|above|after|higher|up) ?(?:$|[,;]))';
const ALTERNATIVES = new RegExp(String.raw`;|\|\||,? or\b${ENDS_A_CLAUSE}`, 'i');
const CLAUSES = new RegExp(
  String.raw`,|&&|(?<!between \S+|up to) and\b${ENDS_A_CLAUSE}|(?<=[<>]=? ?[\w.*+-]+) ?(?=[<>])`,
  'i',
);

/** A lower bound and the upper one beside it make one span. */
function joined(clauses: Span[], compare: Compare): Span[] {
  const spans: Span[] = [];
  for (const clause of clauses) {
    const last = spans.at(-1);
    const closes = last?.from && !last.to && clause.to && !clause.from;
    const opens = clauses.length === 2 && last?.to && !last.from && clause.from && !clause.to;
    if (closes || (opens && !isEmpty({ ...last, ...clause }, compare))) Object.assign(last, clause);
    else spans.push({ ...clause });
  }
  const open = spans.find(({ from, to }) => !from !== !to);
  const single = spans.find(({ from, to }) => from && from.version === to?.version);
  // "before 14.3, 13.7" lists the fix of each branch, more often than not.
  if (open && single)
    throw new Refusal(
      `Is ${describeSpan(single)} affected, or a bound like "${describeSpan(open)}"? ${BRANCHES}`,
    );
  return spans;
}

/** Throws a `Refusal` that says how to write a range that could mean two things. */
export function readRange(text: string, compare: Compare): Span[] {
  if (text.length > MAX_RANGE_LENGTH)
    throw new Refusal(`A range has at most ${MAX_RANGE_LENGTH} characters.`);
  const spans = tidy(text)
    .split(ALTERNATIVES)
    .flatMap((part) => {
      const clauses = part.split(CLAUSES).map((clause) => clause.trim());
      return joined(clauses.filter(Boolean).map(readClause), compare);
    });
  if (spans.length === 0) throw new Refusal(`Give the affected versions. ${EXAMPLES}`);
  const empty = spans.find((span) => isEmpty(span, compare));
  if (empty)
    throw new Refusal(
      `No version is both ${describeSpan({ from: empty.from })} and ${describeSpan({ to: empty.to })}.`,
    );
  const open = [spans.filter(({ from }) => !from), spans.filter(({ to }) => !to)].find(
    ({ length }) => length > 1,
  );
  if (open) throw new Refusal(`"${open.map(describeSpan).join('" and "')}" overlap. ${BRANCHES}`);
  return spans;
}
