import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('outdated-javascript-library');

test('fires on jQuery 1.12.4', async () => {
  expect(await shop.flawed()).toMatchObject([
    {
      path: '/shop/offers.php',
      risk: 'MEDIUM',
      message: expect.stringContaining('jQuery 1.12.4 has 4 known flaws'),
    },
  ]);
});

test('near miss: jQuery 3.7.1', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
