import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('hijacked-script-host');

test('fires on a script below polyfill.io', async () => {
  expect(await shop.flawed()).toMatchObject([
    { path: '/shop/old-browsers', risk: 'HIGH', message: expect.stringContaining('polyfill.io') },
  ]);
});

test('near miss: text that names the host', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
