import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('permissive-cross-domain-policy');

test('fires on a policy for every domain', async () => {
  expect(await shop.flawed()).toMatchObject([{ path: '/crossdomain.xml', risk: 'HARDENING' }]);
});

test('near miss: a policy for one domain', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
