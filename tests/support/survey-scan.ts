import { siteChecks } from '@/checks/site-checks';
import { covers } from '@/domain/coverage';
import type { Finding } from '@/domain/finding';
import { areaOf } from '@/domain/place';
import { surveySite } from '@/gather/web/survey/all';
import { webScan, type CrawlSettings } from './web-crawl';
import { shopScans } from './web-shop';

function pathOf({ place }: Finding): string {
  return 'url' in place ? new URL(place.url).pathname : '';
}

/** Crawls, and runs the site checks alone. `found` has each finding as "check path". */
export async function survey(url: string, settings: CrawlSettings = {}) {
  const [result] = await webScan([url], { probes: [surveySite], checks: siteChecks, ...settings });
  return { ...result, found: result.findings.map((one) => `${one.checkId} ${pathOf(one)}`).sort() };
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
