// Matchers and extractors.
import { asWritten, evaluate, render, type Scope } from '../language/evaluate';
import { queryJson } from '../language/json-query';
import { nodesOf } from '../language/parse';
import { fromFirstChance, matchesOf, testRegex, type RegexMatch } from '../language/regex';
import { attempt, fromBytes, textOf, toBytes, toLower, type Value } from '../language/values';
import { TEMPLATE_LIMITS } from '../limits';
import type { Extractor, Matcher } from '../template';

function hasMatch(pattern: string, bytes: string): boolean {
  const rest = fromFirstChance(pattern, bytes);
  return rest !== undefined && testRegex(pattern, rest);
}

function groupsOf(pattern: string, bytes: string): Iterable<Pick<RegexMatch, 'group'>> {
  const rest = fromFirstChance(pattern, bytes);
  return rest === undefined ? [] : matchesOf(pattern, rest);
}

/** Whether the matcher's entries are there. Undefined if its part is not, which no negation turns into a match. */
function finds(matcher: Matcher, scope: Scope): boolean | undefined {
  function holds<Entry>(entries: Entry[], test: (entry: Entry) => boolean): boolean {
    const timed = (entry: Entry): boolean => (scope.checkTime(), test(entry));
    return matcher.all ? entries.every(timed) : entries.some(timed);
  }
  if (matcher.type === 'dsl')
    return holds(matcher.expressions, (expression) => attempt(() => evaluate(expression, scope)) === true);
  if (matcher.type === 'status') return matcher.numbers.includes(Number(scope.get('status_code')));
  const part = attempt(() => scope.get(matcher.part));
  if (part === undefined) return undefined;
  const text = textOf(part);
  switch (matcher.type) {
    case 'word': {
      const fold = matcher.ignoreCase ? toLower : (bytes: string): string => bytes;
      const folded = fold(text);
      return holds(matcher.words, (word) => {
        const wanted = render(word, scope, asWritten);
        return wanted !== '' && folded.includes(fold(wanted));
      });
    }
    case 'regex':
      return holds(matcher.patterns, (pattern) => hasMatch(pattern, text));
    default:
      return matcher.numbers.includes(text.length);
  }
}

export function matches(matcher: Matcher, scope: Scope): boolean {
  return finds(matcher, scope) === !matcher.negative;
}

/** Whether more of an answer could undo its match. */
export function needsWholeAnswer({ type, negative, part }: Matcher): boolean {
  const readsBody = type === 'dsl' || (type !== 'status' && /^(body|all|raw|response|data)/.test(part));
  return readsBody && (negative || type === 'size' || type === 'dsl');
}

/** Some text that made the matcher match, for the proof to show. */
export function focusOf(matcher: Matcher, scope: Scope): string | undefined {
  if (matcher.negative) return undefined;
  const text = textOf(attempt(() => scope.get(matcher.part)) ?? '');
  if (matcher.type === 'regex') {
    for (const pattern of matcher.patterns) for (const { group } of groupsOf(pattern, text)) return group(0);
    return undefined;
  }
  const nodes = matcher.type === 'dsl' ? matcher.expressions.flatMap((one) => nodesOf(one)) : [];
  const words =
    matcher.type === 'word'
      ? matcher.words
      : nodes.flatMap((node) => (node.kind === 'text' ? [node.text] : []));
  return words.map((word) => render(word, scope, asWritten)).find((word) => word && text.includes(word));
}

function parseJson(bytes: string): unknown {
  try {
    return JSON.parse(fromBytes(bytes));
  } catch {
    return undefined;
  }
}

function* valuesOf(extractor: Extractor, scope: Scope): Generator<Value | undefined> {
  const part = (name: string): Value | undefined => attempt(() => scope.get(name));
  switch (extractor.type) {
    case 'regex':
      for (const pattern of extractor.patterns)
        for (const { group } of groupsOf(pattern, textOf(part(extractor.part) ?? '')))
          yield group(extractor.group);
      return;
    case 'kval':
      for (const value of extractor.keys.flatMap((key) => part(key) ?? []))
        yield extractor.ignoreCase ? toLower(textOf(value)) : value;
      return;
    case 'json': {
      const document = parseJson(textOf(part(extractor.part) ?? ''));
      for (const query of document === undefined ? [] : extractor.queries)
        for (const value of queryJson(query, document))
          yield value === null
            ? undefined
            : toBytes(typeof value === 'string' ? value : JSON.stringify(value));
      return;
    }
    case 'dsl':
      for (const expression of extractor.expressions) yield attempt(() => evaluate(expression, scope));
  }
}

/** Its distinct values, in the order of the answer. */
export function extract(extractor: Extractor, scope: Scope): string[] {
  const values = new Set<string>();
  for (const value of valuesOf(extractor, scope)) {
    scope.checkTime();
    if (value !== undefined && value !== '') values.add(textOf(value));
    if (values.size >= TEMPLATE_LIMITS.extractedValues) break;
  }
  return [...values];
}
