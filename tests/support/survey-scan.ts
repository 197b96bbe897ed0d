import { siteChecks } from '@/checks/site-checks';
import { PRACTICE_ACCOUNT, startPracticeSite } from '@/demo/practice-site';
import { covers } from '@/domain/coverage';
import type { Finding } from '@/domain/finding';
import { areaOf } from '@/domain/place';
import { surveySite } from '@/gather/web/survey/all';
import { webScan, type CrawlSettings } from './web-crawl';
import { serveDns } from './web-servers';

export function pathOf({ place }: Finding): string {
  return 'url' in place ? new URL(place.url).pathname : '';
}

/** Crawls, and runs the site checks alone. `found` has each finding as "check path". */
export async function survey(url: string, settings: CrawlSettings = {}) {
  const [result] = await webScan([url], { probes: [surveySite], checks: siteChecks, ...settings });
  return { ...result, found: result.findings.map((one) => `${one.checkId} ${pathOf(one)}`).sort() };
}

async function scanTwins() {
  const site = await startPracticeSite({ variant: 'flawed', shop: true });
  // By name, since nothing that is sent to a loopback address counts as crossing a network.
  const url = site.url.replace('127.0.0.1', 'shop.test');
  const { login, password, path } = PRACTICE_ACCOUNT;
  const settings: CrawlSettings = {
    scope: { dnsServer: await serveDns({ 'shop.test': ['127.0.0.1'] }) },
    options: {
      credentials: [{ kind: 'loginPassword', label: 'Robin', login, password, url: new URL(path, url).href }],
    },
  };
  try {
    const flawed = await survey(url, settings);
    site.setVariant('correct');
    return { flawed, correct: await survey(url, settings) };
  } finally {
    await site.close();
  }
}

let twins: ReturnType<typeof scanTwins> | undefined;

/** The practice shop, logged in, before and after it is put right. It is scanned once for all tests. */
export function shopScans() {
  return (twins ??= scanTwins());
}

export function shopTwins(id: string) {
  return {
    flawed: async () =>
      (await shopScans()).flawed.of(id).findings.map((one) => ({ ...one, path: pathOf(one) })),
    async correct() {
      const { flawed, correct } = await shopScans();
      const coverage = correct.of(id);
      const verifiesTheFix = flawed.of(id).findings.every(({ place }) => covers(coverage, areaOf(place)));
      return { outcome: coverage.outcome, verifiesTheFix };
    },
  };
}
