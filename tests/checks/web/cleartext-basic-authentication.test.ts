import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('cleartext-basic-authentication');

test('fires on a challenge over plain HTTP', async () => {
  expect(await shop.flawed()).toMatchObject([{ path: '/manager/html', risk: 'MEDIUM' }]);
});

test('near miss: a refusal without a challenge', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
