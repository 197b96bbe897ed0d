import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('exposed-actuator');

test('fires on an index that offers a heap dump', async () => {
  expect(await shop.flawed()).toMatchObject([{ path: '/actuator', risk: 'HIGH' }]);
});

test('near miss: an index that offers only the health endpoint', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
