import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('exposed-credentials-file');

test("fires on Git's stored logins", async () => {
  expect(await shop.flawed()).toMatchObject([{ path: '/.git-credentials', risk: 'HIGH' }]);
});

test('near miss: a site without them', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
