import { expect, onTestFinished, test } from 'vitest';
import { startPracticeSite } from '@/demo/practice-site';
import { covers } from '@/domain/coverage';
import { areaOf } from '@/domain/place';
import { needsFix } from '@/domain/risk';
import { testAuthority, trustedCertificate } from '../../support/certificates';
import { scanUrls } from '../../support/web-scan';

test('the correct variant over TLS needs no fix, and verifies each finding of the flawed one', async () => {
  const site = await startPracticeSite({ variant: 'flawed', tls: await trustedCertificate() });
  onTestFinished(site.close);
  const [flawed] = await scanUrls([site.url], { ca: testAuthority.cert });
  expect(flawed.findings.map(({ checkId }) => checkId).sort()).toEqual([
    'cookie-without-httponly',
    'cookie-without-samesite',
    'cookie-without-secure',
    'frameable-page',
    'leaky-referrer-policy',
    'missing-csp',
    'missing-hsts',
    'missing-nosniff',
    'missing-script-integrity',
    'mixed-content',
    'password-in-url',
    'permissive-cors',
    'secret-in-script',
    'third-party-host',
    'version-disclosure',
    'version-disclosure',
  ]);

  site.setVariant('correct');
  const [correct] = await scanUrls([site.url], { ca: testAuthority.cert });
  expect(correct.findings.filter(({ risk }) => needsFix(risk))).toEqual([]);
  for (const { checkId, place } of flawed.findings) {
    expect(covers(correct.of(checkId), areaOf(place)), checkId).toBe(true);
  }
});
