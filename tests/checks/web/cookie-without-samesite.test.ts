import { expect, test } from 'vitest';
import { checkOn } from '../../support/web-scan';

const check = checkOn('cookie-without-samesite');

test('fires when it is absent or None', async () => {
  const { findings } = await check.http({
    headers: { 'set-cookie': ['session=1', 'auth=1; SameSite=None; Secure'] },
  });
  expect(findings).toMatchObject([
    { message: expect.stringContaining('lacks SameSite') },
    { message: expect.stringContaining('SameSite=None') },
  ]);
});

test('near miss: Lax, and a cookie that is no session', async () => {
  const { outcome } = await check.http({
    headers: { 'set-cookie': ['session=1; samesite=lax', 'theme=dark'] },
  });
  expect(outcome).toBe('passed');
});
