import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('exposed-server-status');

test("fires on nginx's status page", async () => {
  expect(await shop.flawed()).toMatchObject([{ path: '/nginx_status', risk: 'LOW' }]);
});

test('near miss: a page that is refused', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
