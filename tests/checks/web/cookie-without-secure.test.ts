import { expect, test } from 'vitest';
import { checkOn } from '../../support/web-scan';

const check = checkOn('cookie-without-secure');

test('fires on each cookie, and rates a session higher', async () => {
  const { findings } = await check.https({
    headers: { 'set-cookie': ['theme=dark', 'sessionid=secure; HttpOnly'] },
  });
  expect(findings).toMatchObject([
    { risk: 'MEDIUM', place: { item: 'sessionid' } },
    { risk: 'HARDENING', place: { item: 'theme' } },
  ]);
});

test('near miss: the flag in lower case', async () => {
  const { outcome } = await check.https({ headers: { 'set-cookie': `sessionid=1;secure` } });
  expect(outcome).toBe('passed');
});

test('near miss: a header that deletes a cookie', async () => {
  const { outcome } = await check.https({
    headers: { 'set-cookie': `sessionid=; Expires=Thu, 01 Jan 1970 00:00:00 GMT` },
  });
  expect(outcome).toBe('not_applicable');
});
