import { expect, test } from 'vitest';
import { checkOn, scanUrls } from '../../support/web-scan';
import { replying, serve, serveDns } from '../../support/web-servers';

const check = checkOn('third-party-host');

test('fires on an outside image', async () => {
  const { findings } = await check.http({ body: `<img src="https://pixel.test/p.gif">` });
  expect(findings).toMatchObject([{ risk: 'INFO', place: { item: 'pixel.test' } }]);
});

test("near miss: a link, and the site's own subdomain", async () => {
  const { port } = await serve(
    replying({ body: '<a href="https://a.test/">a</a><img src="//img.corp.test/a.png">' }),
  );
  const dnsServer = await serveDns({ 'www.corp.test': ['127.0.0.1'] });
  const [result] = await scanUrls([`http://www.corp.test:${port}`], { dnsServer });
  expect(result.of('third-party-host').outcome).toBe('passed');
});
