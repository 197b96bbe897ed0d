import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('password-in-comment');

test('fires on a comment that gives a password', async () => {
  expect(await shop.flawed()).toMatchObject([{ path: '/shop/delivery', risk: 'POTENTIALLY' }]);
});

test('near miss: a comment that only speaks of one', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
