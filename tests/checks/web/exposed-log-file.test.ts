import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('exposed-log-file');

test("fires on PHP's error log", async () => {
  expect(await shop.flawed()).toMatchObject([{ path: '/error_log', risk: 'MEDIUM' }]);
});

test('near miss: a site without one', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
