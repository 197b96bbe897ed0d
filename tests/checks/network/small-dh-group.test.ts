import { expect, test } from 'vitest';
import { scanTlsTwin } from '../../support/tls-dns';

test('fires on 1024 bits', async () => {
  const { findings, port } = await scanTlsTwin('small-dh-group', 'flawed');
  expect(findings).toMatchObject([
    {
      place: { kind: 'port', port },
      message: 'The server at 127.0.0.1 uses a 1024-bit Diffie-Hellman group.',
      risk: 'MEDIUM',
    },
  ]);
});

test('near miss: 2048 bits', async () => {
  expect(await scanTlsTwin('small-dh-group', 'correct')).toMatchObject({ outcome: 'passed', found: [] });
});
