import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Refusal } from '@/domain/errors';
import { asWritten, evaluate, render } from '@/scan/templates/language/evaluate';
import { HELPER_TABLE } from '@/scan/templates/language/helpers';
import { parseJsonQuery, queryJson } from '@/scan/templates/language/json-query';
import { BINARY_OPERATORS, parseExpression, parseText } from '@/scan/templates/language/parse';
import { compileRegex, fromFirstChance, matchesOf } from '@/scan/templates/language/regex';
import { attempt, toBytes } from '@/scan/templates/language/values';

const NAMES = new Map<string, unknown>([
  ['status_code', 200],
  ['who', 'ann'],
  ['sly', '{{md5("a")}}'],
  ['matcher-name', 'php'],
  ['names', ['a', 'b']],
]);
const scope = { get: (name) => NAMES.get(name), lenient: true, checkTime() {}, vary() {} };
const valueOf = (source) => attempt(() => evaluate(parseExpression(toBytes(source)), scope));

/** Digests are those of coreutils and OpenSSL. */
const HELPER_CASES = {
  'base64("lamp")': 'bGFtcA==',
  'base64_decode("bGFtcA==")': 'lamp',
  'base64_py(repeat("a", 60))': `${'YWFh'.repeat(19)}\nYWFh\n`,
  'bin_to_dec("0b110")': 6,
  'compare_versions("v1.10.0", ">= 1.9, < 2", "!= 1.10.1", "~> 1.2")': true,
  'compare_versions("2.0.0-rc.2", ">= 2.0")': false,
  'compare_versions("1.3.0", "~> 1.2.1")': false,
  'concat("a", 1, true)': 'a1true',
  'contains("lamp", "am")': true,
  'contains_all("lamp", "la", "x")': false,
  'contains_any("lamp", "x", "la")': true,
  'date_time("%Y-%M-%D %H:%m:%S", 1700000000)': '2023-11-14 22:13:20',
  'date_time("Mon 02 Jan 2006-01 15:04", 1700000000)': 'Tue 14 Nov 2023-11 22:13',
  'dec_to_hex(255)': 'ff',
  'ends_with("lamp", "x", "mp")': true,
  'equals_any(status_code, 404, 200)': true,
  'gzip_decode(gzip("lamp"))': 'lamp',
  'hex_decode("00ff")': '\x00\xff',
  'hex_encode("é")': 'c3a9',
  'hex_to_dec("0x10")': 16,
  'hmac("md5", "what do ya want for nothing?", "Jefe")': '750c783e6ab0b503eaa86e310a5db738',
  'html_escape("<a b=\'c\'>")': '&lt;a b=&#39;c&#39;&gt;',
  'html_unescape("<b>&eacute;&lt;")': toBytes('<b>é<'),
  'join("-", names, 1)': 'a-b-1',
  'json_minify(\'{ "b": 1, "a": [ 2 ] }\')': '{"a":[2],"b":1}',
  'json_prettify(\'{"a":1}\')': '{\n    "a": 1\n}',
  'len("é") + len(names)': 4,
  'line_ends_with("ab\\r\\ncd", "b")': true,
  'line_starts_with("ab\\ncd", "c")': true,
  'md5("abc")': '900150983cd24fb0d6963f7d28e17f72',
  'sha1("abc")': 'a9993e364706816aba3e25717850c26c9cd0d89d',
  'starts_with(sha256("abc"), "ba7816bf8f01")': true,
  'starts_with(sha512("abc"), "ddaf35a19361")': true,
  'mmh3("foo")': '-156908512',
  'mmh3("Hello")': '316307400',
  'oct_to_dec(17)': 15,
  'rand_base(3, "x") + rand_char("y") + rand_int(4, 5)': 'xxxy4',
  'regex("^[b-zA-Z]{9}$", rand_text_alpha(9, "a"))': true,
  'len(rand_text_alphanumeric(7))': 7,
  'rand_text_numeric(2, 123456789)': '00',
  'regex("^.$", "é")': true,
  'regex_all("a", "a", "b") || !regex_any("a", "a", "b")': false,
  'remove_bad_chars("lamp", "am")': 'lp',
  'replace("a.b.c", ".", "$&")': 'a$&b$&c',
  'replace_regex("é12b", "(?P<d>\\\\d)(\\\\d)", "$2${d}$$")': toBytes('é21$b'),
  'reverse("aé")': toBytes('éa'),
  'to_lower("ÉA") + tolower(hex_decode("ff41"))': `${toBytes('éa')}\xffa`,
  'to_number("2") + 1': 3,
  'to_string(2) + 1': '21',
  'to_unix_time("2023-11-14T23:13:20+01:00")': 1_700_000_000,
  'to_upper("a")': 'A',
  'trim("xaxy", "xy") + trim_left("xbx", "x") + trim_right("xcx", "x")': 'abxxc',
  'trim_prefix("aab", "a") + trim_suffix("cdd", "d") + trim_space(" e\\n")': 'abcde',
  'unix_time(10) > 1700000000': true,
  'url_decode("a+b%2F")': 'a b/',
  'url_encode("é /~")': '%C3%A9%20%2F~',
  'zlib_decode(zlib("lamp"))': 'lamp',
};

describe('expressions', () => {
  it.each(Object.entries(HELPER_CASES))('%s', (source, expected) =>
    expect(valueOf(source)).toEqual(expected),
  );

  it('has a case for each helper', () => {
    const called = Object.keys(HELPER_CASES)
      .join(' ')
      .match(/\w+(?=\()/g);
    expect(Object.keys(HELPER_TABLE).filter((name) => !called.includes(name))).toEqual([]);
  });

  it.each([
    ['1 + 2 * 3 ** 2 - -1', 20],
    ['10 - 4 - 3 == 3 && !(1 > 2) || missing', true],
    ['status_code IN (200, 204) ? "yes" : "no"', 'yes'],
    ['status_code == "200" && "b" > "a" && "10" > 9', true],
    ['(0xff & 15 | 16) ^ 1 << 2', 27],
    ['who =~ "^a" && who !~ "b"', true],
    ['missing ?? [matcher-name]', 'php'],
    ['"hi {{to_upper(who)}} {{missing}}" + {{who}}', 'hi ANN {{missing}}ann'],
    ['missing == 1', undefined],
    ['1 / 0', undefined],
    ['constructor', undefined],
    ['constructor("a")', undefined],
  ])('%s', (source, expected) => expect(valueOf(source)).toEqual(expected));

  it.each([
    ['{{who}}-{{ matcher-name }}', 'ann-php'],
    ['{{7*7}} {{"a":1}} {"a":{"b":{{{who}}}}}', '{{7*7}} {{"a":1}} {"a":{"b":{ann}}}'],
    ['{{base64("{{who}}:}}")}}', 'YW5uOn19'],
    ['{{sly}}', '{{md5("a")}}'],
  ])('fills %s', (source, expected) => expect(render(parseText(source), scope, asWritten)).toBe(expected));

  it.each([
    ['repeat("ab", 5000000)', /over 8 MB/],
    ['replace(repeat("a", 10000), "a", repeat("b", 10000))', /over 8 MB/],
    ['replace_regex(repeat("a", 100000), ".+", repeat("$0", 10000))', /over 8 MB/],
    [`${'('.repeat(200)}1${')'.repeat(200)}`, /nested too deeply/],
    ['regex("(?=a)", "a")', /not valid RE2/],
    ['regex("(a|b){999}", repeat("ab", 2000000))', /too large for an answer/],
    ['who.length', /"\." is not expected/],
    ['len("a', /quote is not closed/],
  ])('stops at %s', (source, reason) => expect(() => valueOf(source)).toThrow(reason));

  it('ends a search that would take a backtracking engine years', () => {
    expect(valueOf('regex("^(a+)+$", repeat("a", 5000) + "b")')).toBe(false);
  });

  it('finds the same matches from the first chance of one as in the whole text', () => {
    const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 8 });
    const patterns = textOf(
      ...'a b ab ba - ? * + {0} {0,2} | ^ $ . \\b (?i) (?m) (a) [ab] \\Q\\E'.split(' '),
    );
    const found = (pattern, bytes) => Array.from(matchesOf(pattern, bytes), ({ group }) => group(0));
    fc.assert(
      fc.property(
        patterns,
        textOf('a', 'b', 'ab', 'A', '-', '\n', toBytes('é'), '\xc3'),
        (pattern, bytes) => {
          try {
            compileRegex(pattern);
          } catch {
            return;
          }
          const rest = fromFirstChance(pattern, bytes);
          expect(rest === undefined ? [] : found(pattern, rest)).toEqual(found(pattern, bytes));
        },
      ),
      { numRuns: 2000 },
    );
  });

  it('gives a value, no value or a refusal for any expression', () => {
    const { expression } = fc.letrec((tie) => ({
      expression: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(
          '0',
          '3',
          '1.5',
          'true',
          'who',
          'names',
          'missing',
          '""',
          '"é"',
          '"%"',
          '"1.2"',
          '9'.repeat(400),
        ),
        fc
          .tuple(tie('expression'), fc.constantFrom(...BINARY_OPERATORS.flat()), tie('expression'))
          .map((parts) => parts.join(' ')),
        fc
          .constantFrom(...Object.entries(HELPER_TABLE))
          .chain(([name, { takes }]) =>
            fc
              .array(tie('expression'), { minLength: takes[0], maxLength: Math.min(takes[1], 3) })
              .map((list) => `${name}(${list})`),
          ),
      ),
    }));
    const damaged = fc.string({ unit: fc.constantFrom(...'{}()"\'\\,[]!a1 ?:') });
    fc.assert(
      fc.property(fc.oneof(expression, damaged), (source) => {
        try {
          expect(['string', 'number', 'boolean', 'object', 'undefined']).toContain(typeof valueOf(source));
          const text = parseText(`{{${source}}}`);
          expect(text.map((part) => part.source ?? part).join('')).toBe(`{{${source}}}`);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }),
      { numRuns: 600 },
    );
  });
});

describe('JSON queries', () => {
  const document = {
    users: [
      { id: 1, role: 'admin' },
      { id: 2, role: 'guest' },
    ],
    'x-y': { b: 1, a: null },
  };

  it.each([
    ['.users[].id', [1, 2]],
    ['.users | .[-1] | .role', ['guest']],
    ['.users[] | select(.role == "admin") | .id', [1]],
    ['."x-y" | keys[]', ['a', 'b']],
    ['.["x-y"].b?', [1]],
    ['.users | length', [2]],
    ['.constructor.name', [null]],
    ['.', [document]],
  ])('%s', (query, expected) => expect(queryJson(parseJsonQuery(query), document)).toEqual(expected));

  it('refuses what it cannot follow, and follows the rest on any document', () => {
    expect(() => parseJsonQuery('.a | map(.b)')).toThrow('goes beyond');
    const unit = fc.constantFrom(
      '.',
      '.a',
      '[]',
      '[0]',
      '|',
      'keys',
      'length',
      'select(',
      '==1)',
      '"',
      '\\',
      '?',
    );
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 5 }), fc.jsonValue(), (query, value) => {
        try {
          expect(queryJson(parseJsonQuery(query), value)).not.toContain(undefined);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }),
      { numRuns: 500 },
    );
  });
});
