import fc from 'fast-check';
import { build } from 'plist';
import { expect, test } from 'vitest';
import { readPlist } from '@/formats/plist';
import { plist, unfoldingPlist } from '../support/ios-apps';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(fc.boolean(), fc.integer(), fc.string()),
    fc.array(tie('value')),
    fc.dictionary(fc.stringMatching(/^[A-Z]\w{0,8}$/), tie('value'), { noNullPrototype: true }),
  ),
}));

test('binary and XML forms, with or without a byte-order mark and CRLF, read the same', () => {
  fc.assert(
    fc.property(value, (item) => {
      const xml = build({ item });
      const forms = [plist({ item }), Buffer.from(xml), Buffer.from(`\ufeff${xml.replaceAll('\n', '\r\n')}`)];
      for (const form of forms) expect(readPlist(form)).toEqual({ item });
    }),
  );
});

test('gives dates and data as text', () => {
  expect(readPlist(plist({ on: new Date('2030-01-02'), data: Buffer.from('hi') }))).toEqual({
    on: '2030-01-02T00:00:00.000Z',
    data: 'aGk=',
  });
});

test('refuses deep nesting', () => {
  const xml = `<plist>${'<array>'.repeat(200)}${'</array>'.repeat(200)}</plist>`;
  expect(() => readPlist(Buffer.from(xml))).toThrow('more than 128 levels');
});

test('refuses a tiny binary list whose shared values unfold into billions', () => {
  expect(() => readPlist(unfoldingPlist(40))).toThrow('more than 2000000 values');
});
