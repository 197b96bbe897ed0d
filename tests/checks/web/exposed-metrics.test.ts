import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('exposed-metrics');

test('fires on Prometheus metrics', async () => {
  expect(await shop.flawed()).toMatchObject([{ path: '/metrics', risk: 'LOW' }]);
});

test('near miss: metrics that are refused', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
