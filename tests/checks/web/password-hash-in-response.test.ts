import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('password-hash-in-response');

test('fires on a bcrypt hash', async () => {
  expect(await shop.flawed()).toMatchObject([
    { path: '/shop/staff.json', risk: 'MEDIUM', message: expect.stringContaining('passwordHash') },
  ]);
});

test('near miss: a field that only says that a password is set', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
