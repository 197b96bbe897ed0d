// Reads seeds and exclusions from a description in plain words, with no model.

export interface Reading {
  seeds: string[];
  exclusions: string[];
}

/** These rule out what follows them, up to the end of the sentence or a word that turns it round again. */
const RULES_OUT =
  /^(except|excepting|exclude|excludes|excluded|excluding|exclusions?|not|no|never|nor|neither|without|skip|ignore|avoid|omit|leave|sold|out-of-scope|cannot|\w+n['’]t)$/;
const RULES_IN = /^(but|however|include|includes|including|plus|in-scope)$/;
/** A clause such as "b.test is not ours" rules out what comes before. */
const VERBS =
  /^(is|are|was|were|does|must|should|has|have|belongs?|(is|are|was|were|does|must|should)n['’]t)$/;
/** A clause that opens so has a subject of its own. */
const SUBJECTS = /^(we|our|i|my)$/;

const PHRASES: [RegExp, string][] = [
  [/\bnot (only|just)\b|\b(do not|don['’]t) forget\b/g, 'include'],
  [
    /\bout of scope\b|\boff[ -]limits\b|\bno longer\b|\b(other|rather) than\b|\bapart from\b|\b(all|everything) but\b/g,
    'except',
  ],
  // A list that goes on with a verb of its own, as in "a.test, and b.test is not ours", is a new clause.
  [/, (?:and|while|whereas) (?=\S+ (?:is|was|does|isn|wasn|doesn)\b)/g, '; '],
  [/\bin scope\b/g, 'in-scope'],
  [/\bnot in-scope\b/g, 'except'],
];

/** The name, address or range that a word holds, as far as its shape tells. */
function hostIn(word: string): string | undefined {
  const bare = word.replace(/^["'“‘<`[]+|["'”’>`\].:!?]+$/g, '');
  if (/^(\d{1,3}(\.\d{1,3}){3}|[\da-f]*:[\da-f]*:[\da-f:.]*)(\/\d{1,3})?$/.test(bare)) return bare;
  const host = bare
    .replace(/^[a-z]+:\/\//, '')
    .replace(/[/?#].*/, '')
    .replace(/^.*@|:\d+$/g, '');
  return /^(\*\.)?([\p{L}\p{M}\d_-]+\.)+(\p{L}[\p{L}\p{M}\d-]+)$|^\d+(\.\d+){3}$/u.test(host)
    ? host
    : undefined;
}

function readSentence(
  sentence: string,
  startsExcluding: boolean,
): { hosts: Map<string, boolean>; excluding: boolean } {
  const hosts = new Map<string, boolean>();
  let excluding = startsExcluding;
  let outer = excluding;
  /** The hosts named since the clause began, and whether a verb has made them its subject. */
  let clause: string[] = [];
  let isSubject = false;
  let before = excluding;
  for (const word of sentence.match(/[,()]|[^\s,()]+/g) ?? []) {
    const host = hostIn(word);
    const plain = word.replace(/^\W+|\W+$/g, '');
    if (isSubject && (host || word === ','))
      [clause, isSubject, excluding] = [[], false, word === ',' ? before : excluding];
    if (host) {
      hosts.set(host, excluding);
      clause.push(host);
    } else if (word === '(') outer = excluding;
    else if (word === ')') excluding = outer;
    else if (
      RULES_IN.test(plain) ||
      (SUBJECTS.test(plain) && hosts.size > 0 && !isSubject && clause.length > 0)
    ) {
      [clause, isSubject, excluding] = [[], false, false];
    } else {
      if (VERBS.test(plain) && clause.length > 0 && !isSubject) [isSubject, before] = [true, excluding];
      if (!RULES_OUT.test(plain)) continue;
      if (isSubject) for (const subject of clause) hosts.set(subject, true);
      else [clause, excluding] = [[], true];
    }
  }
  return { hosts, excluding };
}

export function readSeedPrompt(prompt: string): Reading {
  const text = PHRASES.reduce(
    (words, [phrase, word]) => words.replace(phrase, word),
    prompt
      .toLowerCase()
      .replaceAll('[.]', '.')
      .replace(/\b(e\.g|i\.e|etc)\./g, ''),
  );
  const excluded = new Map<string, boolean>();
  // A heading such as "Out of scope:" holds for the list below it.
  let underExclusions = false;
  for (const line of text.split(/\r?\n/)) {
    const isItem =
      /^\s*([-*•]|\d+[.)])\s/.test(line) || hostIn(line.trim().split(/[\s,]/)[0] ?? '') !== undefined;
    if (!isItem && line.trim()) underExclusions = false;
    for (const sentence of line.replace(/^\s*\d+[.)]\s/, '').split(/[.!?](?:\s|$)|;/)) {
      const { hosts, excluding } = readSentence(sentence, underExclusions);
      for (const [host, isOut] of hosts) excluded.set(host, isOut || excluded.get(host) === true);
      if (
        !isItem &&
        sentence.trim() &&
        (hosts.size === 0 || sentence.trim().endsWith(':')) &&
        !/[.!?]\s*$/.test(line)
      )
        underExclusions = excluding;
    }
  }
  const named = (isOut: boolean): string[] =>
    [...excluded].filter(([, out]) => out === isOut).map(([host]) => host);
  return { seeds: named(false), exclusions: named(true) };
}
