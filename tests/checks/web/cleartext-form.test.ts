import { expect, test } from 'vitest';
import { checkOn } from '../../support/web-scan';

const check = checkOn('cleartext-form');

test('fires on an HTTP action in an HTTPS page', async () => {
  const { findings } = await check.https({ body: `<form action="http://a.test/join"></form>` });
  expect(findings).toMatchObject([{ risk: 'LOW', place: { item: 'http://a.test/join' } }]);
});

test('fires on a password form served over HTTP', async () => {
  const { findings } = await check.http({
    body: `<form action="https://a.test/"><input type=password></form>`,
  });
  expect(findings).toMatchObject([{ risk: 'MEDIUM' }]);
});

test('near miss: a password form over HTTPS', async () => {
  const { outcome } = await check.https({ body: `<form method=post><input type=password></form>` });
  expect(outcome).toBe('passed');
});

test('near miss: a search form over HTTP', async () => {
  const { outcome } = await check.http({ body: `<form><input name=q></form><input type=password>` });
  expect(outcome).toBe('passed');
});
