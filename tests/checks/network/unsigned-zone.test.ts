import { expect, test } from 'vitest';
import { dnsCheck, scanDnsTwin } from '../../support/tls-dns';

const check = dnsCheck('unsigned-zone');

test('fires on a zone with no key', async () => {
  const { findings } = await scanDnsTwin('unsigned-zone', 'flawed');
  expect(findings).toMatchObject([{ place: { kind: 'dns' }, message: 'corp.test publishes no DNSSEC key.' }]);
});

test('near miss: a key and a DS record', async () => {
  expect(await scanDnsTwin('unsigned-zone', 'correct')).toMatchObject({
    outcome: 'passed',
    examined: ['dns'],
    found: [],
  });
});

test('a missing DS record is not judged from the zone itself', async () => {
  expect((await check('corp.test', 'corp.test DNSKEY')).outcome).toBe('not_run');
});
