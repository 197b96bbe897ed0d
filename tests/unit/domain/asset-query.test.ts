import fc from 'fast-check';
import { RE2JS } from 're2js';
import { expect, test } from 'vitest';
import { ASSET_FILTER_FIELDS, assetFilterOf } from '@/domain/asset-filter';
import { hostPattern } from '@/domain/asset-query/host-pattern';
import { parseAssetQuery } from '@/domain/asset-query/parse';
import { QuerySyntaxError } from '@/domain/asset-query/tokens';
import { parseFilter } from '@/domain/filter';
import { outlinePattern } from '@/server/areas/assets/search/like';

const NOW = new Date('2025-03-31T10:00:00Z');
const parse = (text) => parseAssetQuery(text, NOW);
const is = (field, value, operator = '=') => ({ field, operator, value });

test('AND binds tighter than OR, in any letter case, around comments', () => {
  expect(parse(`TYPE = 'IP' /* a\n b */ and live = true // c\n Or owner != "It's"`)).toEqual({
    any: [{ all: [is('type', 'ip'), is('live', true)] }, { all: [{ not: is('owner', "it's") }] }],
  });
  expect(parse(' // nothing ')).toEqual({ all: [] });
});

test('conditions on one kind of record mean one record, unless a question repeats', () => {
  expect(parse(`service.port = 22 AND service.protocol = 'ssh'`)).toEqual({
    all: [{ some: 'service', meets: { all: [is('service.port', 22), is('service.protocol', 'ssh')] } }],
  });
  expect(parse('service.port = 22 AND service.port = 80').all).toHaveLength(2);
});

test('a backslash stays in a regular expression, and a time ago becomes a day', () => {
  expect(parse(String.raw`asset ~= '^a\.b\'c'`)).toEqual({ all: [is('asset', String.raw`^a\.b'c`, '~=')] });
  expect(parse(`created > '1month'`)).toEqual({ all: [is('created', '2025-02-28T00:00:00.000Z', '>=')] });
});

test.each([
  [`type =`, 'line 1, column 7: Expected a value'],
  [`type = domain`, 'line 1, column 8: Put domain in quotes'],
  [`live = true AND\n  colour = 'x'`, 'line 2, column 3: There is no field named colour'],
  [`asset == 'x'`, 'line 1, column 7: After asset, expected one of'],
  [`(live = true`, 'line 1, column 13: Expected AND, OR or a closing bracket'],
  [`live = true live = false`, 'line 1, column 13: Expected AND or OR'],
  [`asset = 'x`, 'line 1, column 9: This quote is never closed'],
  [`asset = ‘x’`, 'line 1, column 9: Use straight quotes'],
  [`asset ~= '(a'`, 'line 1, column 10: Not a regular expression'],
  [`service.port = 'ssh'`, 'line 1, column 16: service.port takes a whole number'],
  [`id = 99999999999`, 'line 1, column 6: id takes a whole number'],
  [`dns.date < '2024-02-30'`, 'line 1, column 12: dns.date takes a date'],
  ['('.repeat(5000), 'line 1, column 21: Brackets may be nested at most 20 deep'],
  [' '.repeat(10_001), 'line 1, column 1: A query may be at most 10000'],
  [Array(101).fill('id = 1').join(' or '), 'line 1, column 1001: A query may have at most 100'],
])('refuses query %#', (text, message) => {
  expect(() => parse(text)).toThrow(`Syntax error: ${message}`);
});

test('the pattern of a range matches the addresses in it and no others', () => {
  fc.assert(
    fc.property(
      fc.ipV4(),
      fc.integer({ min: 0, max: 32 }),
      fc.integer({ min: 0, max: 31 }),
      (base, length, bit) => {
        const octets = base
          .split('.')
          .map((octet, index) => (index === bit >> 3 ? octet ^ (128 >> (bit & 7)) : octet));
        const pattern = new RegExp(hostPattern(`${base}/${length}`));
        expect([pattern.test(base), pattern.test(octets.join('.'))]).toEqual([true, bit >= length]);
      },
    ),
  );
});

test('any text parses, or fails at a place within it', () => {
  const piece = fc.constantFrom(
    'asset',
    'tag',
    'id',
    'created',
    '=',
    '~=',
    '!=',
    '<',
    "'a'",
    '"',
    "'",
    '1',
    '(',
    ')',
    ' ',
    'and',
    'OR',
    '\n',
    '/*',
    '*/',
    '//',
    '\\',
    '😀',
  );
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 12 }), (text) => {
      try {
        parse(text);
      } catch (error) {
        expect(error).toBeInstanceOf(QuerySyntaxError);
        expect(error.column).toBeLessThanOrEqual(text.split('\n')[error.line - 1].length + 1);
      }
    }),
    { numRuns: 2000 },
  );
});

test("the search box's tags become the API's filter", () => {
  const tags = [
    'shop',
    '!type:IP',
    'service.port:443',
    'service.port:80',
    'service.protocol:https',
    'createdAfter:1w',
    'assets.status:dead',
  ];
  expect(
    assetFilterOf(
      tags.map((text) => parseFilter(text, ASSET_FILTER_FIELDS)),
      NOW,
    ),
  ).toEqual({
    searches: ['shop'],
    excludeAssetTypes: ['ip'],
    services: [
      { port: 443, protocol: 'https' },
      { port: 80, protocol: 'https' },
    ],
    createdAfter: '2025-03-24T00:00:00Z',
    assetsStatus: 'DEAD',
  });
});

test('the LIKE outline of a regular expression misses nothing, and is exact when it says so', () => {
  const atom = fc.constantFrom(
    ...'aAb.*+?^$|()_%é',
    '\\.',
    '\\d',
    '\\\\',
    '[ab]',
    '[^a]',
    '[]|(]',
    '{2}',
    '{0,1}',
    '{',
    '(?:',
    '\\b',
    '.*',
  );
  const asRegExp = (like) =>
    new RegExp(
      `^${like.replace(/\\(.)|(.)/gu, (_, quoted, one) => ({ '%': '.*', _: '.' })[one] ?? `\\u{${(quoted ?? one).codePointAt(0).toString(16)}}`)}$`,
      'u',
    );
  const texts = fc.array(fc.string({ unit: fc.constantFrom(...'ab.1_%\\é{'), maxLength: 4 }), {
    minLength: 20,
    maxLength: 20,
  });
  fc.assert(
    fc.property(fc.string({ unit: atom, maxLength: 6 }), texts, (pattern, samples) => {
      let compiled;
      try {
        compiled = RE2JS.compile(pattern, RE2JS.CASE_INSENSITIVE);
      } catch {
        return;
      }
      const { likes, exact } = outlinePattern(pattern);
      for (const text of samples) {
        const outlined = likes.some((like) => asRegExp(like).test(text));
        if (exact || compiled.test(text)) expect(outlined, text).toBe(compiled.test(text));
      }
    }),
    { numRuns: 3000 },
  );
});
