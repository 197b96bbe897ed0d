import type { Check } from '@/checks/check';
import { webChecks } from '@/checks/web-checks';
import type { RecordedExchange } from '@/domain/exchange';
import type { ScopeRules } from '@/domain/scope';
import { gatherWeb } from '@/gather/web/gather';
import type { Site } from '@/gather/web/site';
import type { WebSettings } from '@/gather/web/web-scan';
import { fullWebScan, judgeHost } from '@/scan/web';
import { byCheck } from './judged';
import { LOOPBACK } from './web-scan';

export interface CrawlSettings extends WebSettings {
  scope?: Partial<ScopeRules>;
  /** Lets the crawl load pages in Chromium and take screenshots. `site.render` works without it. */
  browser?: boolean;
  checks?: readonly Check[];
}

/** For a busy machine, where Chromium may take long over a page. */
export const PATIENT = { renderMs: 90_000, stepMs: 30_000 };
const QUICK = { firstPauseMs: 1, maxPauseMs: 4 };

/** Gathers and judges in this thread, and gives one result per host. Without `probes` it is a Fast Scan. */
export async function webScan(
  urls: string[],
  { scope, browser, checks = webChecks, ...settings }: CrawlSettings = {},
) {
  const exchanges: RecordedExchange[] = [];
  const steps: string[] = [];
  const hosts = await gatherWeb(urls, { ...LOOPBACK, ...scope }, (_, step) => steps.push(step), {
    record: (batch) => exchanges.push(...batch),
    ...settings,
    limits: { ...QUICK, ...(!browser && { renders: 0 }), ...settings.limits },
  });
  return Promise.all(
    hosts.map(async (host) => {
      const { findings, coverage } = await judgeHost(checks, host);
      const { asset, observation, login } = host;
      return byCheck({ asset, observation, login, findings, coverage, exchanges, steps });
    }),
  );
}

/** The crawl and the passive checks, without probes. */
export function crawl(urls: string[], settings: CrawlSettings = {}) {
  return webScan(urls, { probes: [], ...settings });
}

/** A Full Web Scan. `probes` and `checks` narrow it. */
export async function fullScan(urls: string[], settings: CrawlSettings = {}) {
  return webScan(urls, { ...(await fullWebScan()), ...settings });
}

/** Crawls, hands the site to `probe` alone, and gives what that returns. */
export async function withSite<Result>(
  url: string,
  probe: (site: Site, report: () => void) => Promise<Result>,
  settings: CrawlSettings = {},
): Promise<Result> {
  let result: Promise<Result> | undefined;
  const run = async (site: Site) => {
    await (result ??= probe(site, () => undefined));
    return { subjects: [] };
  };
  await webScan([url], { ...settings, probes: [run] });
  return result!;
}
