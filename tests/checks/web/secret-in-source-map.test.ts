import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('secret-in-source-map');

test('fires on a token that the build removed from the script', async () => {
  expect(await shop.flawed()).toMatchObject([
    { path: '/shop/offers.php', risk: 'HIGH', message: expect.stringContaining('GitHub token') },
  ]);
});

test('near miss: a map without sources', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
