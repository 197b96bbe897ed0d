import { expect, test } from 'vitest';
import { scanDnsTwin } from '../../support/tls-dns';

test('fires on one', async () => {
  const { findings } = await scanDnsTwin('single-name-server', 'flawed');
  expect(findings).toMatchObject([
    { place: { kind: 'dns' }, message: 'ns1.corp.test is the only name server of branch.corp.test.' },
  ]);
});

test('near miss: two', async () => {
  expect(await scanDnsTwin('single-name-server', 'correct')).toMatchObject({
    outcome: 'passed',
    examined: ['dns'],
    found: [],
  });
});
