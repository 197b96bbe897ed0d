import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('exposed-version-control');

test('fires on a Git folder', async () => {
  expect(await shop.flawed()).toMatchObject([{ path: '/.git/HEAD', risk: 'HIGH' }]);
});

test('near miss: a site without one', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
