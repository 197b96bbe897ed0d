import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSetCookie } from '@/facts/web-cookies';
import { buildDocument } from '@/facts/web-document';
import { maskHeaders, maskUrl } from '@/facts/web-masking';
import { parseHstsMaxAge, parsePolicies } from '@/facts/web-policies';
import { readBanner } from '@/gather/web/fingerprints';
import { parseHtml } from '@/gather/web/html';

const token = fc.stringMatching(/^[a-z][a-z\d_-]{0,12}$/);
const separator = fc.constantFrom(';', '; ', ' ;\t', ';; ');

test("a cookie's flags are read in any order, case and spacing, and never from its value", () => {
  const value = fc.constantFrom('', 'Secure', 'a=HttpOnly', '"x y"');
  const flags = fc.shuffledSubarray(['Secure', 'HttpOnly', 'SameSite=Strict', 'Path=/secure']);
  fc.assert(
    fc.property(token, value, flags, separator, fc.boolean(), (name, value, flags, separator, shout) => {
      const header = [`${name}=${value}`, ...flags.map((flag) => (shout ? flag.toUpperCase() : flag))].join(
        separator,
      );
      expect(parseSetCookie(header, 0)).toEqual({
        name,
        secure: flags.includes('Secure'),
        httpOnly: flags.includes('HttpOnly'),
        sameSite: flags.includes('SameSite=Strict') ? 'strict' : undefined,
      });
    }),
  );
});

test('Max-Age outranks Expires', () => {
  const past = 'Expires=Thu, 01-Jan-1970 00:00:01 GMT';
  expect(parseSetCookie(`a=1; ${past}`, 5000)).toBeUndefined();
  expect(parseSetCookie(`a=1; ${past}; Max-Age=60`, 5000)).toMatchObject({ name: 'a' });
  expect(parseSetCookie('a=1; Max-Age=0', 5000)).toBeUndefined();
});

test('policies survive being written out, and the first of two like directives wins', () => {
  const policy = fc.uniqueArray(fc.tuple(token, fc.array(token)), {
    minLength: 1,
    selector: ([name]) => name,
  });
  fc.assert(
    fc.property(fc.array(policy), separator, (policies, separator) => {
      const written = policies.map((directives) =>
        [...directives.map((directive) => directive.flat().join('  ')), `${directives[0][0]} *`].join(
          separator,
        ),
      );
      expect(parsePolicies(written.join(', ').toUpperCase())).toEqual(
        policies.map((directives) => new Map(directives)),
      );
    }),
  );
});

test('one max-age is read wherever it stands, and two void the header', () => {
  const others = fc.subarray(['includeSubDomains', 'preload']);
  fc.assert(
    fc.property(
      fc.nat(),
      others,
      others,
      separator,
      fc.constantFrom('', '"'),
      (age, before, after, separator, quote) => {
        const header = [...before, `Max-Age=${quote}${age}${quote}`, ...after].join(separator);
        expect(parseHstsMaxAge(header)).toBe(age);
        expect(parseHstsMaxAge(`${header}; max-age=1`)).toBeUndefined();
      },
    ),
  );
});

test('masking hides the value wherever it stands, and changes nothing the second time', () => {
  fc.assert(
    fc.property(token, fc.stringMatching(/^VALUE[\w=]{1,30}$/), (name, value) => {
      const masked = maskHeaders([
        { name: 'Set-Cookie', value: `a=1; Secure\n${name}=${value}; Path=/` },
        { name: 'Cookie', value: `a=1; ${name}=${value}` },
        { name: 'Authorization', value: `Bearer ${value}` },
        { name: 'Location', value: `https://user:${value}@a.test/?page=2&token=${value}#${value}` },
      ]);
      expect(JSON.stringify(masked)).not.toContain('VALUE');
      expect(maskHeaders(masked)).toEqual(masked);
    }),
  );
  expect(maskUrl('https://a.test/reset/q8Zk2LmN4pXw7RtY1vBc9d?page=2')).toBe(
    'https://a.test/reset/***?page=2',
  );
});

test('an inline script is read as written, with its line', () => {
  const { inlineScripts } = parseHtml('<p>\n<script>if (a < b) "<form>"</script >\n<script>\nunclosed');
  expect(inlineScripts).toEqual([
    { text: 'if (a < b) "<form>"', firstLine: 2 },
    { text: '\nunclosed', firstLine: 3 },
  ]);
});

test.each([
  ['Microsoft-IIS/10.0', [['Microsoft-IIS', '10.0']]],
  ['Google Frontend', [['Google Frontend', undefined]]],
  [
    'Express, Phusion Passenger 6.0.1',
    [
      ['Express', undefined],
      ['Phusion Passenger', '6.0.1'],
    ],
  ],
])('the banner %s', (banner, products) => {
  expect(readBanner(banner, 'server', 'Server').map(({ name, version }) => [name, version])).toEqual(
    products,
  );
});

test('no text makes a parser throw', () => {
  const pieces = fc.constantFrom(
    ...'<form |<script |<base |src=|href=|action=|http://|>|"|;|=|,|%|['.split('|'),
  );
  const text = fc
    .array(fc.oneof(pieces, fc.string({ unit: 'binary' })), { maxLength: 30 })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, (text) => {
      parseSetCookie(text, 0);
      parsePolicies(text);
      parseHstsMaxAge(text);
      readBanner(text, 'server', 'Server');
      const { resources, forms } = buildDocument('https://a.test/', parseHtml(text).elements);
      for (const url of [...resources.map(({ url }) => url), ...forms.map(({ action }) => action)]) {
        expect(URL.canParse(url)).toBe(true);
      }
    }),
  );
});
