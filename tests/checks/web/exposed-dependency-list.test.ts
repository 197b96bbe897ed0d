import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('exposed-dependency-list');

test('fires on an npm manifest', async () => {
  expect(await shop.flawed()).toMatchObject([{ path: '/package.json', risk: 'HARDENING' }]);
});

test('near miss: a site without one', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
