import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('framework-debug-mode');

test("fires on Django's debug page", async () => {
  expect(await shop.flawed()).toMatchObject([
    { path: '/shop/winter-catalogue', risk: 'MEDIUM', message: expect.stringContaining('Django') },
  ]);
});

test('near miss: a plain error page', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
