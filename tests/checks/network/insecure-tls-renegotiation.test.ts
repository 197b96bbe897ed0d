import { expect, test } from 'vitest';
import { scanTlsTwin } from '../../support/tls-dns';

test('fires without the signal', async () => {
  const { findings, port } = await scanTlsTwin('insecure-tls-renegotiation', 'flawed');
  expect(findings).toMatchObject([
    {
      place: { kind: 'port', port },
      message: 'The server at 127.0.0.1 does not signal secure renegotiation in TLS 1.2.',
    },
  ]);
});

test('near miss: TLS 1.3, which has no renegotiation', async () => {
  expect(await scanTlsTwin('insecure-tls-renegotiation', 'correct')).toMatchObject({
    outcome: 'passed',
    found: [],
  });
});
