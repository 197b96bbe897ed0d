import { expect, test } from 'vitest';
import { trustedCertificate } from '../../support/certificates';
import { checkOn } from '../../support/web-scan';

const check = checkOn('expiring-tls-certificate');

test('fires with 10 days left', async () => {
  const { findings } = await check.certificate(trustedCertificate({ validity: [-80, 10] }));
  expect(findings).toMatchObject([{ message: expect.stringContaining('expires on') }]);
});

test('near miss: 30 days left', async () => {
  const { outcome } = await check.certificate(trustedCertificate({ validity: [-60, 30] }));
  expect(outcome).toBe('passed');
});

test('near miss: a six-day certificate in its first half', async () => {
  const { outcome } = await check.certificate(trustedCertificate({ validity: [-2, 4] }));
  expect(outcome).toBe('passed');
});

test('is not verified by the certificate expiring', async () => {
  const { examined } = await check.certificate(trustedCertificate({ validity: [-90, -1] }));
  expect(examined).toEqual([]);
});
