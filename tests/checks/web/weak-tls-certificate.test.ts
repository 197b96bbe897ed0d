import { expect, test } from 'vitest';
import { trustedCertificate } from '../../support/certificates';
import { checkOn } from '../../support/web-scan';

const check = checkOn('weak-tls-certificate');

test('fires on a short RSA key', async () => {
  const { findings } = await check.certificate(trustedCertificate({ rsaBits: 1024 }));
  expect(findings).toMatchObject([{ message: expect.stringContaining('1024-bit RSA') }]);
});

test('fires on a SHA-1 signature', async () => {
  const { findings } = await check.certificate(trustedCertificate({ hash: 'SHA-1' }));
  expect(findings).toMatchObject([{ message: expect.stringContaining('SHA1') }]);
});

test('near miss: a 256-bit curve', async () => {
  const { outcome } = await check.certificate(trustedCertificate());
  expect(outcome).toBe('passed');
});

test('near miss: 2048-bit RSA', async () => {
  const { outcome } = await check.certificate(trustedCertificate({ rsaBits: 2048 }));
  expect(outcome).toBe('passed');
});
