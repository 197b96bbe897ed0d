import { expect, test } from 'vitest';
import { flawedPlaces, correctTwin } from '../../support/active-scan';
import { escaped, probing, query } from '../../support/probed-app';
import { redirectTo } from '../../support/web-servers';

const check = probing('open-redirect');

test('fires in the flawed shop', async () => {
  expect(await flawedPlaces('open-redirect')).toEqual(['/shop/go next']);
});

test('near miss: the correct shop, which repeats the address in a redirect to itself', async () => {
  expect(await correctTwin('open-redirect')).toEqual({ outcome: 'passed', unverified: [] });
});

test.each([
  ['a test for a leading slash', (q) => redirectTo(/^\/(?!\/)/.test(q) ? q.replace(/[^ -~]/g, '') : '/')],
  [
    'a test for its own address at the start',
    (q) => redirectTo(q.startsWith('https://shop.example.com') ? q : '/'),
  ],
  ['a meta refresh', (q) => `<meta http-equiv="Refresh" content="0; URL=${escaped(q)}">`],
])('fires on %s', async (_, page) => {
  const { outcome } = await check(({ q }) => page(q), {
    endpoints: [query('/home')],
    origin: 'https://shop.example.com',
  });
  expect(outcome).toBe('found');
});

test('near miss: a redirect to a fixed other site', async () => {
  const { outcome } = await check(({ q }) =>
    redirectTo(`https://login.example.net/?back=${encodeURIComponent(q)}`),
  );
  expect(outcome).toBe('passed');
});
