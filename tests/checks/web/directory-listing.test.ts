import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('directory-listing');

test('fires on the folder of a script', async () => {
  expect(await shop.flawed()).toMatchObject([{ path: '/shop/static', risk: 'LOW' }]);
});

test('near miss: a folder that is refused', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
