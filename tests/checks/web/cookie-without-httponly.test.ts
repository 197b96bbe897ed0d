import { expect, test } from 'vitest';
import { checkOn } from '../../support/web-scan';
import { routing } from '../../support/web-servers';

const check = checkOn('cookie-without-httponly');

test('fires on a session cookie', async () => {
  const { findings } = await check.http({ headers: { 'set-cookie': `connect.sid=1; Path=/` } });
  expect(findings).toMatchObject([{ place: { item: 'connect.sid' } }]);
});

test('fires on a cookie that a redirect sets', async () => {
  const { findings } = await check.http(
    routing({
      '/': { status: 302, headers: { location: '/home', 'set-cookie': 'JSESSIONID=1' } },
      '/home': {},
    }),
  );
  expect(findings).toMatchObject([{ place: { item: 'JSESSIONID' } }]);
});

test('near miss: cookies that scripts are meant to read', async () => {
  const { outcome } = await check.http({
    headers: { 'set-cookie': ['XSRF-TOKEN=1', 'comment_author=a', 'sidebar=open', 'PHPSESSID=1; HttpOnly'] },
  });
  expect(outcome).toBe('passed');
});
