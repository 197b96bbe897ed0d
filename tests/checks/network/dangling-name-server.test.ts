import { expect, test } from 'vitest';
import { scanDnsTwin } from '../../support/tls-dns';

test('fires on a missing server', async () => {
  const { findings } = await scanDnsTwin('dangling-name-server', 'flawed');
  expect(findings).toMatchObject([
    {
      place: { kind: 'dns' },
      message: 'The NS record of corp.test names ns-retired.corp.test, which does not exist.',
    },
  ]);
});

test('near miss: both servers exist', async () => {
  expect(await scanDnsTwin('dangling-name-server', 'correct')).toMatchObject({
    outcome: 'passed',
    examined: ['dns'],
    found: [],
  });
});
