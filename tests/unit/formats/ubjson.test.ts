import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeUbjson, encodeUbjson } from '@/formats/ubjson';

const bytesOf = (text: string) => Uint8Array.from(text, (character) => character.charCodeAt(0));

test.each([
  ['i\xff', -1],
  ['I\x01\x00', 256],
  ['L\0\0\0\x01\0\0\0\0', 2 ** 32],
  ['L\x7f\xff\xff\xff\xff\xff\xff\xff', 2n ** 63n - 1n],
  ['d\x3f\xc0\0\0', 1.5],
  ['Hi\x041.25', 1.25],
  ['Ca', 'a'],
  ['SU\x02\xc3\xa9', 'é'],
  ['[NTNFN]', [true, false]],
  ['[#i\x02ZT', [null, true]],
  ['[$i#i\x02\x01\xfe', [1, -2]],
  ['[$T#i\x02', [true, true]],
  ['[$[#i\x02]T]', [[], [true]]],
  ['[$U#i\x02\x01\xfe', new Uint8Array([1, 254])],
  ['{i\x01aZ}', { a: null }],
  ['{$U#i\x01i\x01a\x07', { a: 7 }],
])('decodes %j', (text, value) => expect(decodeUbjson(bytesOf(text))).toEqual(value));

test('encodes as the format lays down, and treats values as JSON does', () => {
  const value = { a: [1, undefined, NaN], b: undefined, c: Buffer.from([9]), d: { toJSON: () => 'x' } };
  expect(encodeUbjson(value)).toEqual(bytesOf('{U\x01a[U\x01ZZ]U\x01c[$U#U\x01\x09U\x01dSU\x01x}'));
});

test('values survive a round trip, also from within a larger buffer', () => {
  const large = fc.bigInt().filter((value) => !Number.isSafeInteger(Number(value)));
  const json = fc.json({ stringUnit: 'binary' }).map((text) => JSON.parse(text));
  const values = fc.array(fc.oneof(json, fc.uint8Array(), fc.maxSafeInteger(), fc.integer(), large));
  fc.assert(
    fc.property(values, (value) => {
      expect(decodeUbjson(Buffer.concat([bytesOf('x'), encodeUbjson(value)]).subarray(1))).toEqual(value);
    }),
  );
});

test('a byte-order mark stays text, and __proto__ stays a key', () => {
  const json = '{"__proto__":{"admin":true},"csv":"\ufeffname"}';
  expect(JSON.stringify(decodeUbjson(encodeUbjson(JSON.parse(json))))).toBe(json);
});

test.each([
  ['[$Z#l\x00\x98\x96\x80', 'more than 2000000 values'],
  ['['.repeat(300), 'nests deeper than 256'],
  ['[$U#l\x7f\xff\xff\xff', 'ends early'],
  ['Si\xff', 'a length is not'],
  ['[$N#i\x01', 'typed container is malformed'],
  ['TT', 'more follows'],
  ['"', 'not a type marker'],
])('refuses input %#, and names the cause', (text, cause) => {
  expect(() => decodeUbjson(bytesOf(text))).toThrow(cause);
});

test('the limit on values holds for the whole document', () => {
  const nested = bytesOf('[[$Z#i\x05[$Z#i\x05]');
  expect(decodeUbjson(nested, { maxValues: 13 })).toHaveLength(2);
  expect(() => decodeUbjson(nested, { maxValues: 12 })).toThrow('more than 12 values');
});

test('any bytes give a value or a SyntaxError, and a cut document never gives a value', () => {
  const marker = fc.constantFrom(...bytesOf('[]{}$#ZNTFiUIlLdDHCS\0\x01\x02\xff'));
  fc.assert(
    fc.property(fc.array(marker), (markers) => {
      try {
        decodeUbjson(Uint8Array.from(markers));
      } catch (error) {
        expect(error).toBeInstanceOf(SyntaxError);
      }
    }),
  );
  fc.assert(
    fc.property(fc.jsonValue(), fc.nat(), (value, cut) => {
      const bytes = encodeUbjson(value);
      expect(() => decodeUbjson(bytes.subarray(0, cut % bytes.length))).toThrow(SyntaxError);
    }),
  );
});
