import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('exposed-source-map');

test('fires on a map that holds the sources', async () => {
  expect(await shop.flawed()).toMatchObject([
    { path: '/shop/offers.php', risk: 'LOW', message: expect.stringContaining('offers.js.map') },
  ]);
});

test('near miss: a map without them', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
