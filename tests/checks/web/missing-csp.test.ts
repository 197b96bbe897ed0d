import { expect, test } from 'vitest';
import { checkOn } from '../../support/web-scan';

const check = checkOn('missing-csp');

test('fires without a policy', async () => {
  const { findings } = await check.http();
  expect(findings).toMatchObject([{ message: expect.stringContaining('no policy') }]);
});

test('fires on a report-only policy', async () => {
  const { findings } = await check.http({
    headers: { 'content-security-policy-report-only': `default-src 'self'` },
  });
  expect(findings).toMatchObject([{ message: expect.stringContaining('report-only') }]);
});

test('near miss: a policy in a meta tag', async () => {
  const { outcome } = await check.http({
    body: `<META HTTP-EQUIV="Content-Security-Policy" content="default-src 'self'">`,
  });
  expect(outcome).toBe('passed');
});

test('near miss: JSON', async () => {
  const { outcome } = await check.http({ headers: { 'content-type': 'application/json' }, body: '{}' });
  expect(outcome).toBe('not_applicable');
});
