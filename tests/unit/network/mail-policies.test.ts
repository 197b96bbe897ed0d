import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDmarc } from '@/facts/dmarc';
import { parseSpf } from '@/facts/spf';

const VALID = [
  ...['a', 'MX', '-a/24', 'a//64', 'mx:mail.corp.test/24//64', '?ptr', 'include:_spf.corp.test.'],
  ...['ip4:192.0.2.0/24', '~ip6:2001:db8::/32', 'exists:%{ir}.%{l1r+-}._spf.%{d}', 'future=1'],
];
const INVALID = [
  ...[
    'ip4:192.0.2',
    'ip4:192.0.2.1/33',
    'ip4:2001:db8::1',
    'ip6:192.0.2.1',
    'ipv4:192.0.2.1',
    '192.0.2.1',
    'a/33',
  ],
  ...[
    'include',
    'include:',
    'include:localhost',
    'a:192.0.2.1',
    'all:x.test',
    '–all',
    'exists:%{x}.test',
    'redirect=',
  ],
];

test('any run of valid terms is read, and one invalid term anywhere is named', () => {
  const terms = fc.array(fc.constantFrom(...VALID));
  fc.assert(
    fc.property(terms, fc.constantFrom(...INVALID), terms, (before, fault, after) => {
      expect(parseSpf(['v=spf1', ...before, ...after].join('  ')).fault).toBeUndefined();
      expect(parseSpf(['v=spf1', ...before, '-all', fault, ...after].join(' ')).fault).toBe(fault);
    }),
    { numRuns: 300 },
  );
});

test('a redirect comes last, and "all" cancels it', () => {
  const kinds = (record) => parseSpf(record).terms.map(({ kind }) => kind);
  expect(kinds('v=spf1 redirect=a.test mx')).toEqual(['mx', 'redirect']);
  expect(kinds('v=spf1 redirect=a.test -all mx')).toEqual(['all']);
});

test('a DMARC policy survives any other text after it', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      expect(parseDmarc([`v=DMARC1; p=reject; sp=none; pct=5; ${text}`])).toEqual({
        policy: 'reject',
        subdomainPolicy: 'none',
        percent: 5,
      });
      expect(parseSpf(`v=spf1 ${text}`).terms).toBeInstanceOf(Array);
    }),
  );
});
