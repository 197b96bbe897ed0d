import { expect, test } from 'vitest';
import { dnsCheck, scanDnsTwin } from '../../support/tls-dns';

const check = dnsCheck('dangling-mail-server');

test('fires on a missing server', async () => {
  const { findings } = await scanDnsTwin('dangling-mail-server', 'flawed');
  expect(findings).toMatchObject([
    {
      place: { kind: 'dns' },
      message: 'The MX record of support.corp.test names mail-retired.corp.test, which does not exist.',
    },
  ]);
});

test('near miss: the server exists', async () => {
  expect(await scanDnsTwin('dangling-mail-server', 'correct')).toMatchObject({
    outcome: 'passed',
    examined: ['dns'],
    found: [],
  });
});

test('near miss: a null MX, and a server with only an IPv6 address', async () => {
  expect((await check('corp.test', 'corp.test MX .')).outcome).toBe('not_applicable');
  expect((await check('corp.test', 'corp.test MX m.corp.test', 'm.corp.test AAAA ::1')).outcome).toBe(
    'passed',
  );
});
