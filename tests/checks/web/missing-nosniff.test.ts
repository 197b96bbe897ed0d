import { expect, test } from 'vitest';
import { checkOn } from '../../support/web-scan';

const check = checkOn('missing-nosniff');

test('fires on JSON without the header', async () => {
  const { findings } = await check.http({ headers: { 'content-type': 'application/json' }, body: '{}' });
  expect(findings).toMatchObject([{ evidence: [{ highlight: ['x-content-type-options'] }] }]);
});

test('near miss: the header sent twice', async () => {
  const { outcome } = await check.http({ headers: { 'x-content-type-options': ['NoSniff', 'nosniff'] } });
  expect(outcome).toBe('passed');
});

test('near miss: an empty response', async () => {
  const { outcome } = await check.http({ status: 204 });
  expect(outcome).toBe('not_applicable');
});
