import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('cacheable-private-page');

test('fires on a public lifetime behind the login', async () => {
  expect(await shop.flawed()).toMatchObject([
    {
      path: '/shop/account/addresses',
      risk: 'MEDIUM',
      message: expect.stringContaining('public, max-age=600'),
    },
  ]);
});

test('near miss: a private lifetime', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
