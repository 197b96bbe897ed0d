import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('secret-in-page');

test('fires on a secret key in an attribute', async () => {
  expect(await shop.flawed()).toMatchObject([
    { path: '/shop/delivery', risk: 'HIGH', message: expect.stringContaining('Stripe') },
  ]);
});

test('near miss: a key that is meant to be published', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
