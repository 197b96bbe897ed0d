import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('exposed-configuration-file');

test('fires on a Compose file, rated low since it holds no secret', async () => {
  expect(await shop.flawed()).toMatchObject([{ path: '/docker-compose.yml', risk: 'LOW' }]);
});

test('near miss: a site without one', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
