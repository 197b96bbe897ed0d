import { expect, test } from 'vitest';
import { scanTlsTwin } from '../../support/tls-dns';

test('fires when TLS 1.1 is the newest', async () => {
  const { findings, port } = await scanTlsTwin('no-modern-tls-protocol', 'flawed');
  expect(findings).toMatchObject([
    { place: { kind: 'port', port }, message: 'The server at 127.0.0.1 accepts only TLS 1.0 and TLS 1.1.' },
  ]);
});

test('near miss: TLS 1.2 alone', async () => {
  expect(await scanTlsTwin('no-modern-tls-protocol', 'correct')).toMatchObject({
    outcome: 'passed',
    found: [],
  });
});
