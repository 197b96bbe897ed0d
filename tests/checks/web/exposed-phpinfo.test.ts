import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('exposed-phpinfo');

test('fires on the page', async () => {
  expect(await shop.flawed()).toMatchObject([{ path: '/phpinfo.php', risk: 'MEDIUM' }]);
});

test('near miss: a page that is refused', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
