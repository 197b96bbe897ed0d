import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('exposed-admin-panel');

test("fires on Tomcat's manager, which asks for a password", async () => {
  expect(await shop.flawed()).toMatchObject([
    { path: '/manager/html', risk: 'HARDENING', message: expect.stringContaining('Tomcat') },
  ]);
});

test('near miss: a manager that is refused', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
