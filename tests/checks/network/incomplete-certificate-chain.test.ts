import { expect, test } from 'vitest';
import { scanTlsTwin } from '../../support/tls-dns';

test('fires when the intermediate is left out', async () => {
  const { findings, port } = await scanTlsTwin('incomplete-certificate-chain', 'flawed');
  expect(findings).toMatchObject([
    {
      place: { kind: 'port', port },
      message: expect.stringContaining('does not send the certificate of CN=Practice authority'),
    },
  ]);
});

test('near miss: the intermediate is sent', async () => {
  expect(await scanTlsTwin('incomplete-certificate-chain', 'correct')).toMatchObject({
    outcome: 'passed',
    found: [],
  });
});
