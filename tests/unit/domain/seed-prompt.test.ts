import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSeedPrompt } from '@/domain/seed-prompt';

test.each([
  [
    'We run a.test and 192.0.2.0/24, except b.test and c.test. Also d.test.',
    'a.test 192.0.2.0/24 d.test',
    'b.test c.test',
  ],
  ['Scan a.test but not b.test', 'a.test', 'b.test'],
  ['Exclude b.test, but include a.test', 'a.test', 'b.test'],
  ["a.test is ours, b.test isn't", 'a.test', 'b.test'],
  ['b.test and c.test are not ours, a.test is', 'a.test', 'b.test c.test'],
  ['We own a.test, and b.test is out of scope', 'a.test', 'b.test'],
  ['We own a.test (not b.test) and c.test', 'a.test c.test', 'b.test'],
  ['We sold b.test, we kept a.test', 'a.test', 'b.test'],
  ['Not only a.test but also c.test; don’t forget d.test', 'a.test c.test d.test', ''],
  [
    'In scope:\r\n- a.test\r\n\r\nOut of scope:\r\n1. b.test\r\n2. *.c.test\r\nWe also have d.test',
    'a.test d.test',
    'b.test *.c.test',
  ],
  [
    'See HTTPS://Shop.A.test:8443/x?y, mail ops@c.test, e.g. d[.]test or 2001:db8::/120.',
    'shop.a.test c.test d.test 2001:db8::/120',
    '',
  ],
  ['Version 1.2 came at 10:30.', '', ''],
])('%j', (prompt, seeds, exclusions) => {
  const reading = readSeedPrompt(prompt);
  expect([reading.seeds.join(' '), reading.exclusions.join(' ')]).toEqual([seeds, exclusions]);
});

test('whatever comes first, a name that is ruled out is no seed', () => {
  const words = fc.constantFrom('not', 'but', 'is', 'we', '(', ')', ',', ':', '\n', 'a.test', 'b.test');
  fc.assert(
    fc.property(fc.array(fc.oneof(words, fc.string())), (parts) => {
      const { seeds, exclusions } = readSeedPrompt(`${parts.join(' ')}\nExclude b.test.`);
      expect(exclusions).toContain('b.test');
      expect(seeds.filter((seed) => exclusions.includes(seed))).toEqual([]);
    }),
  );
});
