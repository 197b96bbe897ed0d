import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('exposed-environment-file');

test('fires on a file with a password, and names the setting', async () => {
  expect(await shop.flawed()).toMatchObject([
    { path: '/.env', risk: 'HIGH', message: expect.stringContaining('DB_PASSWORD') },
  ]);
});

test('near miss: a site without one', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
