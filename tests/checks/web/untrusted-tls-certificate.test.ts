import { expect, test } from 'vitest';
import { makeCertificate, trustedCertificate } from '../../support/certificates';
import { checkOn } from '../../support/web-scan';

const check = checkOn('untrusted-tls-certificate');

test('fires on a self-signed certificate', async () => {
  const { findings } = await check.certificate(makeCertificate());
  expect(findings).toMatchObject([{ message: expect.stringContaining('self-signed') }]);
});

test('fires when it has expired as well', async () => {
  const { findings } = await check.certificate(makeCertificate({ validity: [-90, -1] }));
  expect(findings).toMatchObject([{ message: expect.stringContaining('no trusted authority') }]);
});

test('fires without the intermediate certificate, and passes with it', async () => {
  const issuer = await trustedCertificate({ authority: true });
  const own = await makeCertificate({ issuer });
  expect((await check.certificate(own)).findings[0].message).toContain('omits an intermediate');
  expect((await check.certificate({ ...own, cert: own.cert + issuer.cert })).outcome).toBe('passed');
});

test('near miss: a trusted certificate that has expired and is for another name', async () => {
  const { outcome } = await check.certificate(
    trustedCertificate({ validity: [-90, -1], names: ['other.test'] }),
  );
  expect(outcome).toBe('passed');
});
