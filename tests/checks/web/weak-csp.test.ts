import { expect, test } from 'vitest';
import { checkOn } from '../../support/web-scan';

const check = checkOn('weak-csp');

test('fires on unsafe-inline', async () => {
  const { findings } = await check.http({
    headers: { 'content-security-policy': `default-src 'self' 'unsafe-inline'` },
  });
  expect(findings).toMatchObject([{ message: 'The policy allows inline scripts.' }]);
});

test('fires on any host and eval', async () => {
  const { findings } = await check.http({
    headers: { 'content-security-policy': `script-src https: 'unsafe-eval'` },
  });
  expect(findings).toMatchObject([{ message: 'The policy allows scripts from any host, eval.' }]);
});

test('fires on a policy that leaves scripts alone', async () => {
  const { findings } = await check.http({ headers: { 'content-security-policy': `frame-ancestors 'none'` } });
  expect(findings).toMatchObject([{ message: expect.stringContaining('inline scripts') }]);
});

test('near miss: fallbacks beside a nonce and strict-dynamic', async () => {
  const { outcome } = await check.http({
    headers: { 'content-security-policy': `script-src 'nonce-abc' 'strict-dynamic' 'unsafe-inline' https:` },
  });
  expect(outcome).toBe('passed');
});

test('near miss: inline styles and a wildcard subdomain', async () => {
  const { outcome } = await check.http({
    headers: { 'content-security-policy': `default-src *.corp.test; style-src 'unsafe-inline'` },
  });
  expect(outcome).toBe('passed');
});

test('near miss: a second policy closes the gap', async () => {
  const { outcome } = await check.http({
    headers: { 'content-security-policy': ["script-src * 'unsafe-inline'", "default-src 'self'"] },
  });
  expect(outcome).toBe('passed');
});
