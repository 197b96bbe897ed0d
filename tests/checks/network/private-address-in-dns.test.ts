import { expect, test } from 'vitest';
import { dnsCheck, scanDnsTwin } from '../../support/tls-dns';

const check = dnsCheck('private-address-in-dns');

test('fires on 10/8', async () => {
  const { findings } = await scanDnsTwin('private-address-in-dns', 'flawed');
  expect(findings).toMatchObject([
    { place: { kind: 'dns' }, message: 'intranet.corp.test leads to 10.255.255.254.' },
  ]);
});

test('near miss: loopback, which tells nothing of a network', async () => {
  expect(await scanDnsTwin('private-address-in-dns', 'correct')).toMatchObject({
    outcome: 'passed',
    examined: ['dns'],
    found: [],
  });
});

test('fires on a unique local address, but not under an internal suffix', async () => {
  expect((await check('db.corp.test', 'db.corp.test AAAA fd00::5')).outcome).toBe('found');
  expect((await check('db.corp.internal', 'db.corp.internal AAAA fd00::5')).outcome).toBe('not_applicable');
});
