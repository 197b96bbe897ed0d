import type { ReportProgress } from '@/facts/subject';
import { isScript } from './crawl/outline';
import type { Hop } from './redirects';
import type { Site, SiteProbe, SiteReply } from './site';
import type { WebScan } from './web-scan';

/** What a scan has read of one origin. */
export interface Visit {
  origin: string;
  entrances: Hop[];
  pages: SiteReply[];
  scripts: SiteReply[];
  /** Only a crawl has one. */
  site?: Site;
}

/** Sees each origin last, while the session is open. It never throws. */
export type Visitor = (visit: Visit, scan: WebScan) => Promise<void>;

const announce = (origin: string, report: ReportProgress): void =>
  report(0, `Running the agents on ${origin}`);

/** For an origin that is crawled. */
export function visitingProbe(visit: Visitor, entrances: Hop[], scan: WebScan): SiteProbe {
  return async (site, report) => {
    const { origin, pages, scripts } = site;
    announce(origin, report);
    await visit({ origin, entrances, pages, scripts, site }, scan);
    return { subjects: [] };
  };
}

/** For an origin of which only the scan's own URLs were read. */
export function visitEntrances(
  visit: Visitor,
  origin: string,
  { entrances, replies }: { entrances: Hop[]; replies: SiteReply[] },
  scan: WebScan,
  report: ReportProgress,
): Promise<void> {
  announce(origin, report);
  const pages = replies.filter(({ url }) => entrances.some((hop) => hop.url.href === url));
  return visit({ origin, entrances, pages, scripts: replies.filter(isScript) }, scan);
}
