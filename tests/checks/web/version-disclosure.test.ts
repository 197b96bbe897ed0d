import { expect, test } from 'vitest';
import { checkOn } from '../../support/web-scan';

const check = checkOn('version-disclosure');

test('fires once per header', async () => {
  const { findings } = await check.http({ headers: { server: 'nginx/1.18.0', 'x-powered-by': 'PHP/7.4.3' } });
  expect(findings).toMatchObject([{ place: { item: 'server' } }, { place: { item: 'x-powered-by' } }]);
});

test('near miss: a digit in a product name', async () => {
  const { outcome } = await check.http({ headers: { server: `AmazonS3` } });
  expect(outcome).toBe('passed');
});
