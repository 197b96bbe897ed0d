import { LRUCache } from 'lru-cache';
import { RE2JS } from 're2js';
import { messageOf, Refusal } from '@/domain/errors';
import { TEMPLATE_LIMITS } from '../limits';
import { rememberingLast } from './remember';
import { bufferOf, fromBytes, isAscii } from './values';

const MAX_PATTERN_LENGTH = 20_000;
/** Each keeps the states of its automaton, which may grow to megabytes. */
const compiled = new LRUCache<string, RE2JS>({ max: 64 });

export function compileRegex(pattern: string): RE2JS {
  const known = compiled.get(pattern);
  if (known) return known;
  const quoted = `The regular expression "${fromBytes(pattern.slice(0, 80))}"`;
  if (pattern.length > MAX_PATTERN_LENGTH) throw new Refusal(`${quoted} is too large.`);
  let regex: RE2JS;
  try {
    regex = RE2JS.compile(fromBytes(pattern));
  } catch (error) {
    throw new Refusal(`${quoted} is not valid RE2: ${messageOf(error).slice(0, 200)}.`);
  }
  if (regex.programSize() > TEMPLATE_LIMITS.regexInstructions) throw new Refusal(`${quoted} is too large.`);
  compiled.set(pattern, regex);
  return regex;
}

/** Either form gives offsets in bytes. */
const searchable = rememberingLast((bytes: string) => (isAscii(bytes) ? bytes : bufferOf(bytes)));

/** A search is linear in both, but cannot be interrupted. */
function inputFor(regex: RE2JS, bytes: string): string | Buffer {
  if (regex.programSize() * bytes.length > TEMPLATE_LIMITS.regexSteps)
    throw new Refusal('A regular expression is too large for an answer of this size.');
  return searchable(bytes);
}

/**
 * The end of a text in which all matches lie, or nothing if there can be none. Most patterns start with plain words
 * that most answers lack, and compiling takes far longer than looking for those. The last plain character may be optional.
 */
export function fromFirstChance(pattern: string, bytes: string): string | undefined {
  const lead = pattern.includes('|') ? '' : (/^[\w !"#%&',/:;<=>@~-]*/.exec(pattern)?.[0].slice(0, -1) ?? '');
  const at = bytes.indexOf(lead);
  return at < 0 ? undefined : bytes.slice(at);
}

export function testRegex(pattern: string, bytes: string): boolean {
  const regex = compileRegex(pattern);
  return regex.test(inputFor(regex, bytes));
}

export interface RegexMatch {
  start: number;
  end: number;
  group(which: number | string): string | undefined;
}

/** A match is valid until the next is asked for. */
export function* matchesOf(pattern: string, bytes: string): Generator<RegexMatch> {
  const regex = compileRegex(pattern);
  const matcher = regex.matcher(inputFor(regex, bytes));
  function group(which: number | string): string | undefined {
    const exists =
      typeof which === 'number' ? which <= regex.groupCount() : Object.hasOwn(regex.namedGroups(), which);
    return exists && matcher.start(which) >= 0
      ? bytes.slice(matcher.start(which), matcher.end(which))
      : undefined;
  }
  while (matcher.find()) yield { start: matcher.start(), end: matcher.end(), group };
}
