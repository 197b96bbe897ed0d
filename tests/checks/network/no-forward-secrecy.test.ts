import { expect, test } from 'vitest';
import { scanTlsTwin } from '../../support/tls-dns';

test('fires on RSA key exchange alone', async () => {
  const { findings, port } = await scanTlsTwin('no-forward-secrecy', 'flawed');
  expect(findings).toMatchObject([
    {
      place: { kind: 'port', port },
      message: 'The server at 127.0.0.1 has no suite with forward secrecy.',
      risk: 'LOW',
    },
  ]);
});

test('near miss: ECDHE in TLS 1.2', async () => {
  expect(await scanTlsTwin('no-forward-secrecy', 'correct')).toMatchObject({ outcome: 'passed', found: [] });
});
