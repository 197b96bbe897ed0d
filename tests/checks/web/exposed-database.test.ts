import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('exposed-database');

test('fires on a dump', async () => {
  expect(await shop.flawed()).toMatchObject([{ path: '/dump.sql', risk: 'HIGH' }]);
});

test('near miss: a site without one', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
