import { expect, test } from 'vitest';
import { flawedPlaces, correctTwin } from '../../support/active-scan';
import { probing } from '../../support/probed-app';

const check = probing('loose-cors-origin');

test('fires in the flawed shop', async () => {
  expect(await flawedPlaces('loose-cors-origin')).toEqual(['/shop/api/basket']);
});

test('near miss: the correct shop, which names only its own origin', async () => {
  expect(await correctTwin('loose-cors-origin')).toEqual({ outcome: 'passed', unverified: [] });
});

const trusting = (passes, credentials = 'true') =>
  check(
    ({ headers: { origin = '' } }) => ({
      headers: passes(origin)
        ? { 'access-control-allow-origin': origin, 'access-control-allow-credentials': credentials }
        : {},
    }),
    { endpoints: [], pages: ['/'], origin: 'https://www.example.com' },
  );

test.each([
  ['null', (origin) => origin === 'null', 'HIGH'],
  ['a prefix', (origin) => origin.startsWith('https://www.example.com'), 'HIGH'],
  ['a suffix', (origin) => origin.endsWith('example.com'), 'HIGH'],
  ['any subdomain', (origin) => /^https:.*\.example\.com$/.test(origin), 'LOW'],
  ['plain HTTP', (origin) => /^https?:\/\/www\.example\.com$/.test(origin), 'LOW'],
])('fires on trust in %s', async (_, passes, risk) => {
  expect((await trusting(passes)).findings).toMatchObject([{ risk }]);
});

test('near miss: no credentials', async () => {
  expect((await trusting((origin) => origin === 'null', 'false')).outcome).toBe('passed');
});

test('leaves trust in every origin to permissive-cors', async () => {
  expect((await trusting(() => true)).findings).toEqual([]);
});
