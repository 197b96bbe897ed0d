import { expect } from 'vitest';
import { activeChecks } from '@/checks/active-checks';
import { siteChecks } from '@/checks/site-checks';
import { shopScans, withChromium } from '../../support/web-shop';

withChromium(
  'a Full Web Scan logs in, and finds the flawed twin of every site and active check',
  async () => {
    const { flawed } = await shopScans();
    expect(flawed.observation.logins).toMatchObject([{ outcome: 'logged_in' }]);
    expect(flawed.observation.screenshots).toHaveLength(1);
    const silent = [...siteChecks, ...activeChecks].filter(({ id }) => flawed.of(id).outcome !== 'found');
    expect(silent.map(({ id }) => id)).toEqual([]);
  },
);

withChromium(
  'in the correct shop every check runs, and finds only that it is served without TLS',
  async () => {
    const { correct, origin } = await shopScans();
    expect(correct.coverage.filter(({ outcome }) => outcome === 'not_run')).toEqual([]);
    expect(correct.findings.map(({ checkId, place }) => [checkId, place.url.replace(origin, '')])).toEqual([
      ['cleartext-http', '/'],
      ['cleartext-form', '/'],
    ]);
  },
);

withChromium('neither scan logs out, pays or leaves the shop', async () => {
  const { flawed, correct, origin } = await shopScans();
  const urls = [...flawed.exchanges, ...correct.exchanges].map(({ request }) => request.url);
  expect(urls.filter((url) => !url.startsWith(origin) || /logout|checkout/.test(url))).toEqual([]);
});
