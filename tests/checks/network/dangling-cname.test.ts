import { expect, test } from 'vitest';
import { dnsCheck, scanDnsTwin } from '../../support/tls-dns';

const check = dnsCheck('dangling-cname');

test('fires on a missing name', async () => {
  const { findings } = await scanDnsTwin('dangling-cname', 'flawed');
  expect(findings).toMatchObject([
    {
      place: { kind: 'dns' },
      message: 'promo.corp.test leads to campaign-2019.corp.test, which does not exist.',
    },
  ]);
});

test('near miss: an alias of a live name', async () => {
  expect(await scanDnsTwin('dangling-cname', 'correct')).toMatchObject({
    outcome: 'passed',
    examined: ['dns'],
    found: [],
  });
});

test('near miss: a name that exists but has no address', async () => {
  expect(
    (await check('key.corp.test', 'key.corp.test CNAME t.corp.test', 't.corp.test TXT p=1')).outcome,
  ).toBe('passed');
});

test('fires higher when the domain at the end of a chain is missing', async () => {
  const { findings } = await check(
    'a.corp.test',
    'a.corp.test CNAME b.corp.test',
    'b.corp.test CNAME www.lapsed.example',
  );
  expect(findings).toMatchObject([
    { risk: 'HIGH', message: expect.stringContaining('register lapsed.example') },
  ]);
});

test('leaves a known service to the takeover check', async () => {
  expect((await check('a.corp.test', 'a.corp.test CNAME a.trafficmanager.net')).findings).toEqual([]);
});
