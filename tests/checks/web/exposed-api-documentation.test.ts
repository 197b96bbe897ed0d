import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('exposed-api-documentation');

test('fires on an OpenAPI description', async () => {
  expect(await shop.flawed()).toMatchObject([{ path: '/v3/api-docs', risk: 'INFO' }]);
});

test('near miss: one that is refused', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
