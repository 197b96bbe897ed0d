import { expect, test } from 'vitest';
import { trustedCertificate } from '../../support/certificates';
import { checkOn, scanUrls } from '../../support/web-scan';
import { replying, serve, serveDns } from '../../support/web-servers';

const check = checkOn('tls-name-mismatch');

test('fires on a certificate for another name', async () => {
  const { findings } = await check.certificate(trustedCertificate({ names: ['other.test'] }));
  expect(findings).toMatchObject([{ message: expect.stringContaining('does not cover 127.0.0.1') }]);
});

test.each([
  ['near miss: capitals and a trailing dot under a wildcard', 'API.corp.test.', 'api.corp.test', 'passed'],
  ['fires two labels below a wildcard', 'a.api.corp.test', 'a.api.corp.test', 'found'],
])('%s', async (_title, typed, key, outcome) => {
  const { port } = await serve(replying(), { tls: await trustedCertificate({ names: ['*.corp.test'] }) });
  const dnsServer = await serveDns({ [key]: ['127.0.0.1'] });
  const [result] = await scanUrls([`${typed}:${port}`], { dnsServer });
  expect(result.asset.key).toBe(key);
  expect(result.of('tls-name-mismatch').outcome).toBe(outcome);
});

test('near miss: the address among several names', async () => {
  const { outcome } = await check.certificate(trustedCertificate({ names: ['other.test', '127.0.0.1'] }));
  expect(outcome).toBe('passed');
});
