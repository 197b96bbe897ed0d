import { expect, test } from 'vitest';
import { scanTlsTwin } from '../../support/tls-dns';

test('fires on 3DES and RC4', async () => {
  const { findings, port } = await scanTlsTwin('weak-tls-cipher', 'flawed');
  expect(findings).toMatchObject([
    {
      place: { kind: 'port', port },
      message: 'The server at 127.0.0.1 accepts 3DES and RC4 ciphers.',
      risk: 'MEDIUM',
    },
  ]);
});

test('near miss: AES in CBC mode', async () => {
  expect(await scanTlsTwin('weak-tls-cipher', 'correct')).toMatchObject({ outcome: 'passed', found: [] });
});
