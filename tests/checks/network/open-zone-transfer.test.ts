import { expect, test } from 'vitest';
import { dnsCheck, scanDnsTwin } from '../../support/tls-dns';

const check = dnsCheck('open-zone-transfer');

test('fires when the zone is sent', async () => {
  const { findings } = await scanDnsTwin('open-zone-transfer', 'flawed');
  expect(findings).toMatchObject([
    { place: { kind: 'dns' }, message: 'ns1.corp.test at 127.0.0.1 began to send the whole zone corp.test.' },
  ]);
});

test('near miss: the transfer is refused', async () => {
  expect(await scanDnsTwin('open-zone-transfer', 'correct')).toMatchObject({
    outcome: 'passed',
    examined: ['dns'],
    found: [],
  });
});

test('a name inside the zone is not asked for', async () => {
  expect((await check('ns.corp.test')).outcome).toBe('not_applicable');
});
