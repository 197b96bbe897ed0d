import { expect, test } from 'vitest';
import { flawedPlaces, correctTwin } from '../../support/active-scan';
import { probeApp, probing } from '../../support/probed-app';
import { redirectTo } from '../../support/web-servers';

const check = probing('host-header-trust');

test('fires in the flawed shop', async () => {
  expect(await flawedPlaces('host-header-trust')).toEqual([
    '/shop/share Host',
    '/shop/share X-Forwarded-Host',
  ]);
});

test('near miss: the correct shop, which shows the name only as text', async () => {
  expect(await correctTwin('host-header-trust')).toEqual({ outcome: 'passed', unverified: [] });
});

const pages = { endpoints: [], pages: ['/'] };

test('fires on a script, under an address that no visitor has cached', async () => {
  const { of, requests } = await probeApp(
    ({ headers }) => `<script src="//${headers['x-forwarded-host'] ?? 'cdn.example.com'}/a.js"></script>`,
    pages,
  );
  expect(of('host-header-trust').findings).toMatchObject([{ risk: 'MEDIUM' }]);
  const forwarded = requests.filter(({ headers }) => headers['x-forwarded-host']);
  expect(forwarded.map(({ fields }) => fields.has('glacis'))).toEqual([true]);
});

test('near miss: a default server that sends any name on to HTTPS', async () => {
  const { outcome } = await check(({ headers }) => redirectTo(`https://${headers.host}/`), pages);
  expect(outcome).toBe('passed');
});
