import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('exposed-database-console');

test('fires on Adminer', async () => {
  expect(await shop.flawed()).toMatchObject([{ path: '/adminer.php', risk: 'MEDIUM' }]);
});

test('near miss: a console that is refused', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
