import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('exposed-archive');

test('fires on a gzip file named as a backup', async () => {
  expect(await shop.flawed()).toMatchObject([{ path: '/backup.tar.gz', risk: 'MEDIUM' }]);
});

test('near miss: a site without one', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
