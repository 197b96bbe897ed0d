import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('stack-trace-in-page');

test('fires on a warning that PHP printed', async () => {
  expect(await shop.flawed()).toMatchObject([
    { path: '/shop/offers.php', risk: 'LOW', message: expect.stringContaining('PHP') },
  ]);
});

test('near miss: the page without it', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
