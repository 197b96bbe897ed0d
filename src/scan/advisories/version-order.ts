// Each ecosystem's order of versions. Libraries state versions such as `1.70`, `4.0.0.1` and `1.1.1k`, which strict
// readers refuse, so every order here takes any text.

export type Compare = (a: string, b: string) => number;

const isNumber = (part: string): boolean => /^\d+$/.test(part);
const byText: Compare = (a, b) => (a < b ? -1 : Number(a > b));

/** Of any length. */
function byNumber(a: string, b: string): number {
  const width = Math.max(a.length, b.length);
  return byText(a.padStart(width, '0'), b.padStart(width, '0'));
}

function byParts<Part>(a: Part[], b: Part[], compare: (a?: Part, b?: Part) => number): number {
  for (let at = 0; at < Math.max(a.length, b.length); at++) {
    const order = compare(a[at], b[at]);
    if (order !== 0) return order;
  }
  return 0;
}

/** https://semver.org/#spec-item-11 */
function byIdentifier(a?: string, b?: string): number {
  if (a === undefined || b === undefined) return a === undefined ? -1 : 1;
  if (isNumber(a) !== isNumber(b)) return isNumber(a) ? -1 : 1;
  return isNumber(a) ? byNumber(a, b) : byText(a, b);
}

const byRelease = (a: string[], b: string[]): number => byParts(a, b, (x = '0', y = '0') => byNumber(x, y));
const dotted = (text = ''): string[] => (text ? text.split('.') : []);

function semanticParts(version: string): [release: string[], prerelease: string[]] {
  const [, release, rest] = /^[vV]?(\d+(?:\.\d+)*)?[-.]?([^+]*)/.exec(version) ?? [];
  return [dotted(release), dotted(rest)];
}

/** SemVer's order, with any number of parts in the release. That of npm, Go, Swift and Cargo. */
export const compareSemantic: Compare = (a, b) => {
  const [[releaseA, preA], [releaseB, preB]] = [semanticParts(a), semanticParts(b)];
  return (
    byRelease(releaseA, releaseB) ||
    Number(preA.length === 0) - Number(preB.length === 0) ||
    byParts(preA, preB, byIdentifier)
  );
};

/** NuGet ignores the case of a label: https://learn.microsoft.com/nuget/concepts/package-versioning */
const compareNuGet: Compare = (a, b) => compareSemantic(a.toLowerCase(), b.toLowerCase());

/** Pub's library, `pub_semver`, orders builds too: `1.0.0` is before `1.0.0+1`. */
const comparePub: Compare = (a, b) =>
  compareSemantic(a, b) || byParts(dotted(a.split('+')[1]), dotted(b.split('+')[1]), byIdentifier);

/** Parts are ordered by rank, and within a rank by their text. */
type Ranked = [rank: number, text: string];
const ZERO: Ranked = [0, '0'];

function byRank([rankA, a]: Ranked, [rankB, b]: Ranked): number {
  return rankA - rankB || (isNumber(a) && isNumber(b) ? byNumber(a, b) : byText(a, b));
}

/** Makes an order from a way to split versions. A version that has run out of parts goes on with `filler`. */
function rankedOrder(split: (version: string) => Ranked[], filler: Ranked): Compare {
  return (a, b) =>
    byParts(split(a.toLowerCase()), split(b.toLowerCase()), (x = filler, y = filler) => byRank(x, y));
}

const ranks = (table: Record<string, number>): Map<string, number> => new Map(Object.entries(table));

const MAVEN_WORDS = ranks({ alpha: -5, beta: -4, milestone: -3, rc: -2, cr: -2, snapshot: -1, sp: 1 });
const MAVEN_INITIALS = ranks({ a: -5, b: -4, m: -3 });
const MAVEN = { release: 0, word: 2, afterHyphen: 3, afterDot: 4 };

function mavenParts(version: string): Ranked[] {
  const parts: Ranked[] = [];
  const trim = (): void => {
    for (let last = parts.at(-1); last; last = parts.at(-1)) {
      if (last[0] !== MAVEN.release && !/^0+$/.test(last[1])) return;
      parts.pop();
    }
  };
  for (const [, dot, part = '', digit] of `.${version}`.matchAll(/(\.)?(\d+|[a-z]+(?=(\d)?))/g)) {
    if (!dot || !isNumber(part)) trim();
    const known = (digit ? MAVEN_INITIALS.get(part) : undefined) ?? MAVEN_WORDS.get(part);
    if (isNumber(part)) parts.push([dot ? MAVEN.afterDot : MAVEN.afterHyphen, part]);
    else if (/^(ga|final|release)$/.test(part)) parts.push([MAVEN.release, '']);
    else parts.push(known ? [known, ''] : [MAVEN.word, part]);
  }
  trim();
  return parts;
}

/** https://maven.apache.org/pom.html#version-order-specification */
export const compareMaven = rankedOrder(mavenParts, [MAVEN.release, '']);

/** Zeros at the end of a release, or before its first word, say nothing. */
function gemParts(version: string): Ranked[] {
  const parts = version.replaceAll('-', '.pre.').match(/\d+|[a-z]+/gi) ?? [];
  const word = parts.findIndex((part) => !isNumber(part));
  let end = word;
  while (end > 0 && /^0+$/.test(parts[end - 1] ?? '')) end--;
  return parts.filter((_, at) => at < end || at >= word).map((part) => [isNumber(part) ? 0 : -1, part]);
}

/** That of `Gem::Version`, where any letter makes a prerelease, and capitals come first. */
const compareGem: Compare = (a, b) => byParts(gemParts(a), gemParts(b), (x = ZERO, y = ZERO) => byRank(x, y));

/** Makes an order in which the numbers of the release count first, and then whatever follows them. */
function suffixOrder(split: (suffix: string) => Ranked[]): Compare {
  const bySuffix = rankedOrder(split, ZERO);
  const partsOf = (version: string): string[] => /^v?([\d.]*\d)?(.*)/is.exec(version)?.slice(1) ?? [];
  return (a, b) => {
    const [[releaseA, suffixA = ''], [releaseB, suffixB = '']] = [partsOf(a), partsOf(b)];
    return byRelease(dotted(releaseA), dotted(releaseB)) || bySuffix(suffixA, suffixB);
  };
}

const PYTHON_STAGES = ranks({ a: -3, alpha: -3, b: -2, beta: -2, c: -1, rc: -1, pre: -1, preview: -1 });
const PYTHON_SUFFIX =
  /^(?:[-_.]?(alpha|beta|preview|pre|rc|a|b|c)[-_.]?(\d*))?(?:-(\d+)|[-_.]?(?:post|rev|r)[-_.]?(\d*))?(?:[-_.]?dev[-_.]?(\d*))?(?:\+(.*))?/;

const byPythonRelease = suffixOrder((suffix) => {
  const [, stage = '', number, bare, post = bare, dev, local] = PYTHON_SUFFIX.exec(suffix) ?? [];
  const isOnlyDev = dev !== undefined && post === undefined;
  return [
    [PYTHON_STAGES.get(stage) ?? (isOnlyDev ? -4 : 0), number || '0'],
    [Number(post !== undefined), post || '0'],
    [-Number(dev !== undefined), dev || '0'],
    ...(local?.split(/[-_.]/) ?? []).map((part): Ranked => [isNumber(part) ? 2 : 1, part]),
  ];
});

/** https://packaging.python.org/en/latest/specifications/version-specifiers/ */
const comparePython: Compare = (a, b) => {
  const epochOf = (version: string): string => /^v?(\d+)!/i.exec(version)?.[1] ?? '0';
  const rest = (version: string): string => version.slice(version.indexOf('!') + 1);
  return byNumber(epochOf(a), epochOf(b)) || byPythonRelease(rest(a), rest(b));
};

const COMPOSER_STAGES = ranks({ dev: -4, alpha: -3, a: -3, beta: -2, b: -2, rc: -1, patch: 1, pl: 1, p: 1 });

/** Composer's stabilities, in the order of PHP's `version_compare`. */
const compareComposer = suffixOrder((suffix) =>
  (suffix.replace(/stable|\+.*/gs, '').match(/\d+|[a-z]+/g) ?? []).map((part): Ranked =>
    isNumber(part) ? [0.5, part] : [COMPOSER_STAGES.get(part) ?? -5, ''],
  ),
);

const SERVER_STAGES = ranks({
  dev: -6,
  snapshot: -6,
  alpha: -5,
  a: -5,
  beta: -4,
  b: -4,
  m: -3,
  pre: -2,
  rc: -1,
});
const PRERELEASE = /^[-._~]?(?:(dev|snapshot|alpha|beta|pre|rc)[a-z]*[-.]?(\d*)|([abm])(\d+))/;

/**
 * The habits of servers and C libraries: `9.0.0.M1` and `1.3.6rc2` come before their release, `1.1.1k` and `9.3p2`
 * after it. `9.3p1` is the portable form of 9.3 itself. A packager's ending, such as `-4ubuntu2`, says nothing.
 */
export const compareServer = suffixOrder((suffix) => {
  const [, word, number, initial, count] = PRERELEASE.exec(suffix) ?? [];
  const stage = SERVER_STAGES.get(word ?? initial ?? '');
  if (stage) return [[stage, number || count || '0']];
  const patch = /^[-._]?p(\d+)/.exec(suffix)?.[1];
  if (patch) return Number(patch) > 1 ? [[1, patch]] : [];
  const letters = /^[a-z]{1,2}(?![a-z\d])/.exec(suffix)?.[0];
  return letters ? [[2, letters]] : [];
});

/** By the type of a package URL. */
const ORDERS = new Map(
  Object.entries({
    composer: compareComposer,
    gem: compareGem,
    generic: compareServer,
    maven: compareMaven,
    nuget: compareNuGet,
    pub: comparePub,
    pypi: comparePython,
  }),
);

/** `packageId` is as `packageOf` gives it. */
export function orderOf(packageId: string): Compare {
  return ORDERS.get(packageId.split('/', 1)[0] ?? '') ?? compareSemantic;
}
