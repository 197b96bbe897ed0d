import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('internal-address-disclosure');

test('fires on a header that names the back end', async () => {
  expect(await shop.flawed()).toMatchObject([
    { path: '/shop/delivery', risk: 'HARDENING', message: expect.stringContaining('10.20.0.7') },
  ]);
});

test('near miss: an address in the text', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
