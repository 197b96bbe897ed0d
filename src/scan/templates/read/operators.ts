import { parseJsonQuery } from '../language/json-query';
import { parseExpression, parseText } from '../language/parse';
import { compileRegex } from '../language/regex';
import { attempt, fromHex } from '../language/values';
import { partName, SYNTAX } from '../syntax';
import type { Extractor, Matcher, Operators } from '../template';
import type { Section } from './section';

/** The key that holds the entries of each type. */
const MATCHER_KEYS = {
  word: 'words',
  regex: 'regex',
  binary: 'binary',
  status: 'status',
  size: 'size',
  dsl: 'dsl',
};
const EXTRACTOR_KEYS = { regex: 'regex', kval: 'kval', json: 'json', dsl: 'dsl' };
const CONDITIONS = ['or', 'and'];
/** Where all must match, the cheap ones mostly spare the others. */
const BY_COST: Matcher['type'][] = ['status', 'size', 'word', 'dsl', 'regex'];
const MAX_NAME_LENGTH = 100;

function typeOf<Type extends string>(section: Section, keys: Record<Type, string>): Type {
  const type = section.choice('type', Object.keys(keys) as Type[]);
  if (!section.has(keys[type])) section.fault(keys[type], 'is missing');
  const stray = Object.values<string>(keys).find((key) => key !== keys[type] && section.has(key));
  return stray ? section.fault(stray, `does not go with the type ${type}`) : type;
}

function commonOf(section: Section): Pick<Matcher, 'name' | 'part' | 'internal'> {
  const name = section.text('name');
  if (name && name.length > MAX_NAME_LENGTH)
    section.fault('name', `must be at most ${MAX_NAME_LENGTH} characters`);
  return { name, part: section.text('part') ?? 'body', internal: section.flag('internal') };
}

function patternsOf(section: Section): string[] {
  const patterns = section.texts('regex');
  patterns.forEach((pattern) => compileRegex(pattern));
  return patterns;
}

function hexOf(section: Section, key: string): string[][] {
  return section
    .texts(key)
    .map((hex) => [attempt(() => fromHex(hex)) || section.fault(key, 'must be hexadecimal')]);
}

function readMatcher(section: Section): Matcher {
  const type = typeOf(section.allow(SYNTAX.matcher), MATCHER_KEYS);
  const ignoreCase = section.flag('case-insensitive');
  if (ignoreCase && type !== 'word') section.fault('case-insensitive', 'goes only with the type word');
  const common = {
    ...commonOf(section),
    all: section.choice('condition', CONDITIONS, 'or') === 'and',
    negative: section.flag('negative'),
    awaits: 0,
  };
  switch (type) {
    case 'word': {
      const isHex = section.has('encoding') && section.choice('encoding', ['hex']);
      const words = isHex ? hexOf(section, 'words') : section.texts('words').map((word) => parseText(word));
      if (words.some(({ length }) => length === 0))
        section.fault('words', 'has an empty entry, which matches anything');
      return { ...common, type, words, ignoreCase };
    }
    case 'binary':
      return { ...common, type: 'word', words: hexOf(section, 'binary'), ignoreCase };
    case 'regex':
      return { ...common, type, patterns: patternsOf(section) };
    case 'dsl':
      return { ...common, type, expressions: section.texts('dsl').map(parseExpression) };
    default:
      return { ...common, type, numbers: section.numbers(type) };
  }
}

function readExtractor(section: Section): Extractor {
  const type = typeOf(section.allow(SYNTAX.extractor), EXTRACTOR_KEYS);
  const ignoreCase = section.flag('case-insensitive');
  if (ignoreCase && type !== 'kval') section.fault('case-insensitive', 'goes only with the type kval');
  const common = commonOf(section);
  switch (type) {
    case 'regex': {
      const [patterns, group] = [patternsOf(section), section.number('group') ?? 0];
      if (patterns.every((pattern) => compileRegex(pattern).groupCount() < group))
        section.fault('group', 'names a group that its regular expressions lack');
      return { ...common, type, patterns, group };
    }
    case 'kval':
      return { ...common, type, keys: section.texts('kval').map(partName), ignoreCase };
    case 'json':
      return { ...common, type, queries: section.proseList('json').map(parseJsonQuery) };
    case 'dsl':
      return { ...common, type, expressions: section.texts('dsl').map(parseExpression) };
  }
}

export function readOperators(block: Section): Operators {
  const matchers = block.sections('matchers').map(readMatcher);
  const all = block.choice('matchers-condition', CONDITIONS, 'or') === 'and';
  return {
    matchers: all ? matchers.sort((a, b) => BY_COST.indexOf(a.type) - BY_COST.indexOf(b.type)) : matchers,
    all,
    extractsLast: false,
    extractors: block.sections('extractors').map(readExtractor),
  };
}
