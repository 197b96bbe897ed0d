import { expect, test } from 'vitest';
import { scanTlsTwin } from '../../support/tls-dns';

test('fires on TLS 1.0 and 1.1', async () => {
  const { findings, port } = await scanTlsTwin('obsolete-tls-protocol', 'flawed');
  expect(findings).toMatchObject([
    { place: { kind: 'port', port }, message: 'The server at 127.0.0.1 accepts TLS 1.0 and TLS 1.1.' },
  ]);
});

test('near miss: an old suite, but only in TLS 1.2', async () => {
  expect(await scanTlsTwin('obsolete-tls-protocol', 'correct')).toMatchObject({
    outcome: 'passed',
    found: [],
  });
});
