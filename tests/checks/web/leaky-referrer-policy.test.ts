import { expect, test } from 'vitest';
import { checkOn } from '../../support/web-scan';

const check = checkOn('leaky-referrer-policy');

test('fires on unsafe-url', async () => {
  const { findings } = await check.http({ headers: { 'referrer-policy': `unsafe-url` } });
  expect(findings).toMatchObject([{ message: expect.stringContaining('unsafe-url') }]);
});

test('fires when a meta tag overrides a safe header', async () => {
  const { findings } = await check.http({
    headers: { 'referrer-policy': 'no-referrer' },
    body: '<meta name=referrer content=unsafe-url>',
  });
  expect(findings).toMatchObject([{ message: expect.stringContaining('unsafe-url') }]);
});

test('near miss: a leaky fallback before a safe value', async () => {
  const { outcome } = await check.http({
    headers: { 'referrer-policy': `no-referrer-when-downgrade, strict-origin` },
  });
  expect(outcome).toBe('passed');
});

test("near miss: the browser's default", async () => {
  const { outcome } = await check.http();
  expect(outcome).toBe('passed');
});
