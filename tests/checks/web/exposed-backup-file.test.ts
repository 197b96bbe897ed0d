import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('exposed-backup-file');

test('fires on a copy of a page that the crawl saw', async () => {
  expect(await shop.flawed()).toMatchObject([
    { path: '/shop/offers.php.bak', risk: 'HIGH', message: expect.stringContaining('db_password') },
  ]);
});

test('near miss: the page alone', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
