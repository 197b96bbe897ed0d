import { expect, test } from 'vitest';
import { trustedCertificate } from '../../support/certificates';
import { checkOn, scanUrls } from '../../support/web-scan';
import { replying, serve, serveDns } from '../../support/web-servers';

const check = checkOn('expired-tls-certificate');

test('fires after the last day', async () => {
  const { findings } = await check.certificate(trustedCertificate({ validity: [-90, -1] }));
  expect(findings).toMatchObject([
    {
      message: expect.stringContaining('expired on'),
      evidence: [{ kind: 'certificate', certificate: { names: ['127.0.0.1'] } }],
    },
  ]);
});

test('fires before the first day', async () => {
  const { findings } = await check.certificate(trustedCertificate({ validity: [2, 90] }));
  expect(findings).toMatchObject([{ message: expect.stringContaining('not valid until') }]);
});

test('near miss: one day left', async () => {
  const { outcome } = await check.certificate(trustedCertificate({ validity: [-90, 1] }));
  expect(outcome).toBe('passed');
});

test('fires for one of two addresses, and names it', async () => {
  const names = ['shop.corp.test'];
  const good = await serve(replying(), { tls: await trustedCertificate({ names }) });
  const tls = await trustedCertificate({ names, validity: [-90, -1] });
  const stale = await serve(replying(), { tls, host: '127.0.0.2', port: good.port });
  const dnsServer = await serveDns({ 'shop.corp.test': ['127.0.0.1', '127.0.0.2'] });
  const urls = [`https://shop.corp.test:${good.port}/`];
  const [result] = await scanUrls(urls, { dnsServer });
  expect(result.of('expired-tls-certificate').findings).toMatchObject([
    { message: expect.stringContaining('served at 127.0.0.2 expired') },
  ]);
  expect(result.of('tls-name-mismatch').outcome).toBe('passed');
  expect(stale.seen.serverNames).toEqual(names);
  expect(result.observation.services?.map(({ address }) => address)).toEqual(['127.0.0.1', '127.0.0.2']);

  stale.close();
  const [later] = await scanUrls(urls, { dnsServer });
  expect(later.of('expired-tls-certificate')).toMatchObject({ outcome: 'not_run', examined: [] });
});
