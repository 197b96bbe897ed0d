import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('session-id-in-url');

test('fires on a link with a jsessionid', async () => {
  expect(await shop.flawed()).toMatchObject([
    { path: '/shop/delivery', risk: 'MEDIUM', message: expect.stringContaining('jsessionid') },
  ]);
});

test('near miss: the same link without it', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
