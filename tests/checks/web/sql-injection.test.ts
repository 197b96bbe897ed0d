import { expect, test } from 'vitest';
import { flawedPlaces, correctTwin } from '../../support/active-scan';
import { probing } from '../../support/probed-app';
import { withChromium } from '../../support/web-shop';

const check = probing('sql-injection');

withChromium('fires in the flawed shop', async () => {
  expect(await flawedPlaces('sql-injection')).toEqual([
    '/shop/aisles/:id id',
    '/shop/api/availability item',
    '/shop/graphql products.name',
    '/shop/product id',
    '/shop/stock item',
  ]);
});

test('near miss: the correct shop, with pages that change by themselves or always mention SQL errors', async () => {
  expect(await correctTwin('sql-injection')).toEqual({ outcome: 'passed', unverified: [] });
});

test('near miss: a page that changes with every request, in any short cycle', async () => {
  for (const period of [2, 3, 4]) {
    let count = 0;
    const { outcome } = await check(() => `Offer ${'abcd'[Math.floor(count++ / 2) % period]}`);
    expect(outcome).toBe('passed');
  }
});

test('near miss: a database error that comes once by chance', async () => {
  let failed = false;
  const { outcome } = await check(({ q }) => {
    if (failed || !q.includes("'")) return 'Fine';
    failed = true;
    return 'ORA-00933: SQL command not properly ended';
  });
  expect(outcome).toBe('passed');
});
