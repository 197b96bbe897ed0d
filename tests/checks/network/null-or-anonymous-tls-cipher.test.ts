import { expect, test } from 'vitest';
import { scanTlsTwin } from '../../support/tls-dns';

test('fires on a NULL and an anonymous suite', async () => {
  const { findings, port } = await scanTlsTwin('null-or-anonymous-tls-cipher', 'flawed');
  expect(findings).toMatchObject([
    {
      place: { kind: 'port', port },
      message: 'The server at 127.0.0.1 accepts suites with no encryption and no authentication.',
    },
  ]);
});

test('near miss: only AES-GCM', async () => {
  expect(await scanTlsTwin('null-or-anonymous-tls-cipher', 'correct')).toMatchObject({
    outcome: 'passed',
    found: [],
  });
});
