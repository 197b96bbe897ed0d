import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '@/domain/errors';
import { destinationOf, inRange, nonPublicKind, parseRange } from '@/net/ranges';
import { addressRules, parseExclusion } from '@/net/scope-guard';

test.each([
  [' 10.1.2.3/8 ', '10.0.0.0/8'],
  ['192.168.1.20', '192.168.1.20/32'],
  ['FD00:0::1/8', 'fd00::/8'],
  ['::1', '::1/128'],
  ['::ffff:10.0.0.0/104', '10.0.0.0/8'],
  ['0.0.0.0/0', '0.0.0.0/0'],
])('the range %s is %s', (typed, canonical) => expect(parseRange(typed)).toBe(canonical));

test.each(['', 'corp.test', '10.0.0.0/33', '10.0.0.0/', '10/8', '0177.0.0.1', '2130706433', '::/129'])(
  '"%s" is not a range',
  (typed) => expect(() => parseRange(typed)).toThrow(/is not an address range/),
);

test('a range holds the address that it was written with, and parses to itself', () => {
  fc.assert(
    fc.property(fc.oneof(fc.ipV4(), fc.ipV6()), fc.nat(32), (address, bits) => {
      fc.pre(!address.toLowerCase().includes('ffff:'));
      const range = parseRange(`${address}/${bits}`);
      expect(inRange(address, range)).toBe(true);
      expect(parseRange(range)).toBe(range);
    }),
  );
});

test('any text is an exclusion or a refusal', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.ipV4Extended(), fc.domain()), (text) => {
      try {
        parseExclusion(text);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    }),
  );
});

test.each(['192.0.2.1-20', '192.0.2.1-192.0.2.20', '192.0.2.1 - 192.0.2.20', '192.0.2-3.1', '192.0.2.*'])(
  'the span %s is refused, since it would exclude nothing',
  (span) => expect(() => parseExclusion(span)).toThrow('Write a range like'),
);

test.each([
  ['127.8.0.1', 'loopback'],
  ['::1', 'loopback'],
  ['::ffff:7f00:1', 'loopback'],
  ['10.0.0.5', 'private'],
  ['100.64.0.1', 'private'],
  ['fd00::1', 'private'],
  ['64:ff9b::a00:5', 'private'],
  ['169.254.1.1', 'link-local'],
  ['fe80::1', 'link-local'],
  ['0.1.2.3', 'reserved'],
  ['198.18.0.1', 'reserved'],
  ['224.0.0.1', 'reserved'],
  ['255.255.255.255', 'reserved'],
  ['::7f00:1', 'reserved'],
  ['64:ff9b:1::1', 'reserved'],
  ['2002:7f00:1::', 'reserved'],
  ['172.32.0.1', undefined],
  ['2a00::1', undefined],
  ['64:ff9b::ac20:1', undefined],
])('%s is classed as %s', (address, kind) => expect(nonPublicKind(address)).toBe(kind));

test('the rules judge an IPv4 address alike in each of its IPv6 forms', () => {
  const whyForbidden = addressRules({
    allowPrivate: ['10.0.0.0/8'],
    exclude: ['128.0.0.0/2', '10.128.0.0/9'],
  });
  fc.assert(
    fc.property(fc.ipV4(), fc.constantFrom('::ffff:', '64:ff9b::'), (address, prefix) => {
      expect(whyForbidden(prefix + address)).toBe(whyForbidden(address));
    }),
  );
  expect(whyForbidden('10.0.0.5')).toBeUndefined();
  expect(whyForbidden('10.200.0.5')).toBe('excluded by 10.128.0.0/9.');
});

test('the unspecified address means loopback', () => {
  expect(['0.0.0.0', '::', '::ffff:0:0'].map(destinationOf)).toEqual(['127.0.0.1', '::1', '127.0.0.1']);
});
