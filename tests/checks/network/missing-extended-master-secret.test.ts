import { expect, test } from 'vitest';
import { scanTlsTwin } from '../../support/tls-dns';

test('fires when it is switched off', async () => {
  const { findings, port } = await scanTlsTwin('missing-extended-master-secret', 'flawed');
  expect(findings).toMatchObject([
    {
      place: { kind: 'port', port },
      message: 'The server at 127.0.0.1 does not use the extended master secret in TLS 1.2.',
    },
  ]);
});

test('near miss: the library’s default', async () => {
  expect(await scanTlsTwin('missing-extended-master-secret', 'correct')).toMatchObject({
    outcome: 'passed',
    found: [],
  });
});
