import { expect, test } from 'vitest';
import { checkOn } from '../../support/web-scan';

const check = checkOn('password-in-url');

test('fires on method GET', async () => {
  const { findings } = await check.http({
    body: `<form method=GET action="/login"><input type=password></form>`,
  });
  expect(findings).toMatchObject([{ place: { item: expect.stringMatching(/login$/) } }]);
});

test('near miss: POST, and a form that a script sends', async () => {
  const { outcome } = await check.http({
    body: `<form method=post><input type=password></form><form><input type=password></form><form method=get></form>`,
  });
  expect(outcome).toBe('passed');
});
