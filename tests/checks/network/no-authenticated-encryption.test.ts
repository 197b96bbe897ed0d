import { expect, test } from 'vitest';
import { scanTlsTwin } from '../../support/tls-dns';

test('fires on CBC alone', async () => {
  const { findings, port } = await scanTlsTwin('no-authenticated-encryption', 'flawed');
  expect(findings).toMatchObject([
    { place: { kind: 'port', port }, message: 'The server at 127.0.0.1 has no AEAD suite for TLS 1.2.' },
  ]);
});

test('near miss: CBC beside AES-GCM', async () => {
  expect(await scanTlsTwin('no-authenticated-encryption', 'correct')).toMatchObject({
    outcome: 'passed',
    found: [],
  });
});
