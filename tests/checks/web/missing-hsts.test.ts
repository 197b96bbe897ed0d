import { expect, test } from 'vitest';
import { checkOn } from '../../support/web-scan';

const check = checkOn('missing-hsts');

test('fires without the header', async () => {
  const { findings } = await check.https();
  expect(findings).toMatchObject([{ risk: 'LOW' }]);
});

test('fires on a short max-age', async () => {
  const { findings } = await check.https({ headers: { 'strict-transport-security': `max-age=300` } });
  expect(findings).toMatchObject([{ risk: 'HARDENING' }]);
});

test('fires on max-age=0', async () => {
  const { findings } = await check.https({ headers: { 'strict-transport-security': `max-age=0` } });
  expect(findings).toMatchObject([{ risk: 'LOW' }]);
});

test('fires on a header that browsers ignore', async () => {
  const { findings } = await check.https({ headers: { 'strict-transport-security': `includeSubDomains` } });
  expect(findings).toMatchObject([{ message: expect.stringContaining('no valid max-age') }]);
});

test('near miss: a quoted max-age in capitals', async () => {
  const { outcome } = await check.https({
    headers: { 'strict-transport-security': `preload; Max-Age="31536000"` },
  });
  expect(outcome).toBe('passed');
});

test('near miss: plain HTTP', async () => {
  const { outcome } = await check.http();
  expect(outcome).toBe('not_applicable');
});
