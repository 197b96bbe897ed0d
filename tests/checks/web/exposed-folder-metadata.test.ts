import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('exposed-folder-metadata');

test("fires on Finder's index", async () => {
  expect(await shop.flawed()).toMatchObject([{ path: '/.DS_Store', risk: 'LOW' }]);
});

test('near miss: a site without one', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
