import { expect, test } from 'vitest';
import { scanTlsTwin } from '../../support/tls-dns';

test('fires on a SHA-1 signature', async () => {
  const { findings, port } = await scanTlsTwin('weak-intermediate-certificate', 'flawed');
  expect(findings).toMatchObject([
    { place: { kind: 'port', port }, message: expect.stringContaining('which is signed with SHA1withECDSA') },
  ]);
});

test('near miss: a SHA-256 intermediate', async () => {
  expect(await scanTlsTwin('weak-intermediate-certificate', 'correct')).toMatchObject({
    outcome: 'passed',
    found: [],
  });
});
