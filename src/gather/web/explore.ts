import { messageOf } from '@/domain/errors';
import { urlPattern } from '@/domain/place';
import { counted } from '@/domain/wording';
import type { ReportProgress } from '@/facts/subject';
import { crawlOrigin, type Crawl, type CrawlStart } from './crawl/crawler';
import { openSite } from './crawl/open-site';
import type { ProbeResult, SiteProbe } from './site';
import type { WebScan } from './web-scan';

const CRAWL_SHARE = 0.35;

export interface Explored extends Pick<Crawl, 'hops' | 'screenshots' | 'gaps' | 'limits'> {
  origin: string;
  probed: ProbeResult[];
}

/** Crawls one origin and probes it. Its pages' bodies are let go before the next origin is begun. */
export async function explore(
  origin: string,
  start: CrawlStart,
  probes: SiteProbe[],
  scan: WebScan,
  report: ReportProgress,
): Promise<Explored> {
  const crawl = await crawlOrigin(origin, start, scan, (fraction, step) =>
    report(CRAWL_SHARE * fraction, step),
  );
  const open = crawl.pages.filter(({ status }) => status < 300).map(({ url }) => url);
  // A crawl reaches the private pages last.
  await scan.logins.confirm(
    origin,
    [...new Map(open.map((url) => [urlPattern(url), url])).values()].reverse(),
  );
  const site = openSite(origin, crawl, scan);
  const { hops, screenshots, gaps, limits } = crawl;
  if (site.passive) limits.push(site.passive);
  else if (site.repeats.size > 0) {
    limits.push(
      `${counted(site.repeats.size, 'page')} of ${origin} ran no script code beyond that of the others, and so had no probe in Chromium.`,
    );
  }
  const probed: ProbeResult[] = [];
  const span = (1 - CRAWL_SHARE) / probes.length;
  for (const [index, probe] of probes.entries()) {
    const reportPart: ReportProgress = (fraction, step) =>
      report(CRAWL_SHARE + span * (index + fraction), step);
    await probe(site, reportPart).then(
      (result) => probed.push(result),
      (error: unknown) => gaps.push(`Some checks of ${origin} broke off: ${messageOf(error)}`),
    );
  }
  const stopped = scan.wire.stopped(origin);
  return { origin, hops, screenshots, gaps, limits: stopped ? [...limits, stopped] : limits, probed };
}
