import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findErrorMessages } from '@/gather/web/probes/error-messages';
import { findTokens } from '@/gather/web/probes/jwt';
import { buildRequest } from '@/gather/web/probes/requests';
import { parsedAs, positionsOf } from '@/gather/web/probes/sightings';
import { slotsOf } from '@/gather/web/probes/slots';
import { escaped } from '../../support/probed-app';

const PIECES = [
  '<',
  '>',
  '"',
  "'",
  '`',
  '${',
  '/',
  '=',
  ' ',
  '<p ',
  '<script>',
  '</script>',
  '<!--',
  '-->',
  '<textarea>',
  'typeof(',
  'on',
  'proof',
  '\\',
];
const soup = fc.array(fc.constantFrom(...PIECES), { maxLength: 30 }).map((pieces) => pieces.join(''));

test('encoded text is never taken for markup, in text or in a quoted attribute', () => {
  fc.assert(
    fc.property(soup, (text) => {
      expect(parsedAs(`<p title="${escaped(text)}">${escaped(text)}</p>`, 'proof')).toBeUndefined();
    }),
  );
});

test('a string that JSON encoded is never taken for code', () => {
  fc.assert(
    fc.property(soup, (text) => {
      const literal = JSON.stringify(text).replaceAll('<', '\\u003c');
      expect(parsedAs(`<script>show(${literal})</script>`, 'proof')).toBeUndefined();
    }),
  );
});

test('any markup gives each position once', () => {
  fc.assert(
    fc.property(soup, (html) => {
      const positions = positionsOf(html, 'proof').map((one) => JSON.stringify(one));
      expect(new Set(positions).size).toBe(positions.length);
    }),
  );
});

test('a page that nests without end is refused', () => {
  expect(() => positionsOf(`${'<div>'.repeat(3000)}proof`, 'proof')).toThrow('nests deeper');
});

test('an error message is found in any surroundings', () => {
  fc.assert(
    fc.property(fc.string(), fc.string(), (before, after) => {
      expect(findErrorMessages(`${before} ORA-01756 ${after}`)).toMatchObject([{ product: 'Oracle' }]);
    }),
  );
});

test('a token is read back whatever its claims', () => {
  const part = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
  fc.assert(
    fc.property(fc.string(), fc.jsonValue({ maxDepth: 2 }), (alg, sub) => {
      const text = `${part({ alg })}.${part({ sub })}.`;
      expect(findTokens(`id=${text}; Path=/`)).toEqual([{ text, header: { alg } }]);
    }),
  );
});

test('a slot filled with its own value gives the same JSON', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 3 })), (members) => {
      const value = JSON.stringify(members);
      for (const { parameter, fill } of slotsOf({ name: 'body', value, in: 'json', type: 'object' }))
        expect(fill(parameter.value).value).toBe(value);
    }),
  );
});

test('no value of a parameter leaves its place in the request', () => {
  const endpoint = {
    method: 'GET' as const,
    url: 'https://shop.example.com/a/{id}/b',
    parameters: [],
    source: 'openapi' as const,
  };
  fc.assert(
    fc.property(fc.string(), (text) => {
      const value = `x${text}`;
      const url = new URL(
        buildRequest(endpoint, [
          { name: 'id', value, in: 'path' },
          { name: 'q', value, in: 'query' },
        ]).url,
      );
      expect(url.pathname.split('/').map(decodeURIComponent)).toEqual(['', 'a', value, 'b']);
      expect([...url.searchParams]).toEqual([['q', value]]);
    }),
  );
});
