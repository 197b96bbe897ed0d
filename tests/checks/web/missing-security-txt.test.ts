import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('missing-security-txt');

test('fires on a site without the file', async () => {
  expect(await shop.flawed()).toMatchObject([{ path: '/.well-known/security.txt', risk: 'INFO' }]);
});

test('near miss: a current file', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
