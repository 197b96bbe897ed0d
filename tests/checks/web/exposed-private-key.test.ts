import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('exposed-private-key');

test('fires on a key in PEM form', async () => {
  expect(await shop.flawed()).toMatchObject([{ path: '/server.key', risk: 'HIGH' }]);
});

test('near miss: a site without one', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
