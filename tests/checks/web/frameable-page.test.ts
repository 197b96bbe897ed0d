import { expect, test } from 'vitest';
import { checkOn } from '../../support/web-scan';

const check = checkOn('frameable-page');

test('fires without either header', async () => {
  const { findings } = await check.http();
  expect(findings).toMatchObject([{ message: expect.stringContaining('neither') }]);
});

test('fires when frame-ancestors overrides DENY', async () => {
  const { findings } = await check.http({
    headers: { 'content-security-policy': 'frame-ancestors *', 'x-frame-options': 'DENY' },
  });
  expect(findings).toMatchObject([{ message: expect.stringContaining('any site') }]);
});

test('fires when frame-ancestors is only in a meta tag', async () => {
  const { findings } = await check.http({
    body: `<meta http-equiv="content-security-policy" content="frame-ancestors 'none'">`,
  });
  expect(findings).toMatchObject([{ message: expect.stringContaining('neither') }]);
});

test('near miss: X-Frame-Options alone', async () => {
  const { outcome } = await check.http({ headers: { 'x-frame-options': `SameOrigin` } });
  expect(outcome).toBe('passed');
});

test('near miss: a named ancestor', async () => {
  const { outcome } = await check.http({
    headers: { 'content-security-policy': `frame-ancestors https://portal.corp.test` },
  });
  expect(outcome).toBe('passed');
});
