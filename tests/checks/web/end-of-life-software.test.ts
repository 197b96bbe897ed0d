import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('end-of-life-software');

test('fires on old versions of nginx and PHP, each once for the site', async () => {
  expect(await shop.flawed()).toMatchObject([
    { path: '/', risk: 'POTENTIALLY', message: expect.stringContaining('nginx 1.18.0') },
    { path: '/', risk: 'POTENTIALLY', message: expect.stringContaining('PHP 7.4.3') },
  ]);
});

test('near miss: a server that names no version', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
