import { expect, test } from 'vitest';
import { scanDnsTwin } from '../../support/tls-dns';

test('fires on two aliases of each other', async () => {
  const { findings } = await scanDnsTwin('cname-loop', 'flawed');
  expect(findings).toMatchObject([
    { place: { kind: 'dns' }, message: 'The aliases of wiki.corp.test have no end.' },
  ]);
});

test('near miss: a chain of two', async () => {
  expect(await scanDnsTwin('cname-loop', 'correct')).toMatchObject({
    outcome: 'passed',
    examined: ['dns'],
    found: [],
  });
});
