import { expect, test } from 'vitest';
import { trustedCertificate } from '../../support/certificates';
import { checkOn } from '../../support/web-scan';
import { redirectTo, replying, routing, serve } from '../../support/web-servers';

const check = checkOn('cleartext-http');

test('fires on a page served over HTTP', async () => {
  const { findings } = await check.http();
  expect(findings).toMatchObject([
    {
      message: expect.stringContaining('status 200'),
      evidence: [{ kind: 'http', response: { status: 200 } }],
    },
  ]);
});

test('near miss: HTTP that redirects to HTTPS', async () => {
  const secure = await serve(replying(), { tls: await trustedCertificate() });
  const { outcome } = await check.http(redirectTo(secure.url));
  expect(outcome).toBe('passed');
});

test('fires at the end of a redirect that stays on HTTP', async () => {
  const { findings } = await check.http(routing({ '/': redirectTo('/home'), '/home': {} }));
  expect(findings).toMatchObject([{ place: { url: expect.stringMatching(/home$/) } }]);
});
