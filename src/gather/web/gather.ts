import { Refusal } from '@/domain/errors';
import { MAX_URLS_PER_SCAN } from '@/domain/scan';
import type { ScopeRules } from '@/domain/scope';
import type { PlannedUiRule, UiPurpose } from '@/domain/ui-rule';
import { parseWebAddress } from '@/domain/web-address';
import type { ReportProgress } from '@/facts/subject';
import { createTrust, type Trust } from '@/net/trust';
import { gatherCertificates, type OriginCertificates } from './certificates';
import { leadsOf, noteMentions } from './crawl/leads';
import { explore, type Explored } from './explore';
import { hostResult, type GatheredHost } from './host-result';
import { createPageReader, PAGES_AT_ONCE, type Page } from './page';
import { followRedirects, withoutTrailingDot, type Hop } from './redirects';
import type { Endpoint } from './site';
import { visitEntrances, visitingProbe, type Visitor } from './visit';
import type { Walk } from './steps/walks';
import { openWebScan, type WebScan, type WebSettings } from './web-scan';
import type { Reply } from './wire';

const MAX_CAUSES_NAMED = 3;
/** What the first pages may hold in memory until their origin is crawled. The crawl reads the rest again. */
const MAX_WAITING_BYTES = 64 * 1024 ** 2;
const BEHIND_PROXY = 'Certificates are not read through a proxy, which may show its own.';

export function parseTargets(urls: string[]): URL[] {
  if (urls.length === 0) throw new Refusal('Give at least one URL to scan.');
  if (urls.length > MAX_URLS_PER_SCAN) throw new Refusal(`A scan takes at most ${MAX_URLS_PER_SCAN} URLs.`);
  return urls.map((url) => withoutTrailingDot(parseWebAddress(url)));
}

async function mapConcurrently<Item, Result>(
  items: Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = items.entries();
  const worker = async (): Promise<void> => {
    for (const [index, item] of queue) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: PAGES_AT_ONCE }, worker));
  return results;
}

/** Reads each URL, and each redirect that stays on the hosts of these URLs. */
async function readEntrances(
  targets: URL[],
  scan: WebScan,
  onRead: (reply: Reply) => void,
  report: ReportProgress,
): Promise<Hop[]> {
  const readPage = createPageReader(scan, (reply) => {
    noteMentions(leadsOf(reply), scan.mentions);
    onRead(reply);
  });
  const pages = new Map<string, Promise<Page>>();
  const readOnce = (url: string): Promise<Page> => {
    if (!scan.logins.isLoggedIn(new URL(url).origin)) scan.rules.markHarmless(url);
    const page = pages.get(url) ?? readPage(url);
    pages.set(url, page);
    return page;
  };
  let done = 0;
  const chains = await mapConcurrently(targets, async (url) => {
    report(done / targets.length, `Reading ${scan.redactor.url(url.href)}`);
    return followRedirects(url, scan.guard, readOnce).finally(() => done++);
  });
  const hops = [...new Map(chains.flat().map((hop) => [hop.url.href, hop])).values()];
  if (hops.some((hop) => hop.page)) return hops;
  throw new Refusal(
    scan.redactor.text([...new Set(hops.map((hop) => hop.gap))].slice(0, MAX_CAUSES_NAMED).join(' ')),
  );
}

async function readCertificates(
  origins: string[],
  { guard }: WebScan,
  trust: Trust,
  report: (step: string) => void,
): Promise<Map<string, OriginCertificates>> {
  const secure = origins.filter((origin) => origin.startsWith('https:'));
  return new Map(
    await mapConcurrently(secure, async (origin): Promise<[string, OriginCertificates]> => {
      if (guard.rules.proxy) return [origin, { served: [], gap: BEHIND_PROXY }];
      report(`Reading the certificate of ${origin}`);
      return [origin, await gatherCertificates(origin, guard, trust)];
    }),
  );
}

async function readDescription(targets: URL[], { options, probes }: WebSettings): Promise<Endpoint[]> {
  if (!options?.apiSchema || !probes) return [];
  const { readApiDescription } = await import('./descriptions/read');
  return readApiDescription(
    options.apiSchema,
    targets.map(({ href }) => href),
  );
}

/** Reads the URLs and, given probes, crawls and probes their origins. Gives one result per host. */
export async function gatherWeb(
  urls: string[],
  scope: ScopeRules,
  report: ReportProgress,
  settings: WebSettings & { visit?: Visitor } = {},
): Promise<GatheredHost[]> {
  const { probes, options, visit } = settings;
  const targets = parseTargets(urls);
  const trust = createTrust(scope.ca, true);
  const described = await readDescription(targets, settings);
  const rulesTo = (purpose: UiPurpose): PlannedUiRule[] =>
    settings.uiRules?.filter((rule) => rule.purpose === purpose) ?? [];
  if (options?.credentials?.length || rulesTo('login').length > 0) report(0, 'Logging in');
  const scan = await openWebScan(targets, scope, settings);
  try {
    const share = probes ? 0.05 : 0.9;
    let replies: Reply[] = [];
    let waitingBytes = 0;
    const keep = (reply: Reply): void => {
      if ((probes ?? visit) && (waitingBytes += reply.bytes.length) <= MAX_WAITING_BYTES) replies.push(reply);
    };
    const hops = await readEntrances(targets, scan, keep, (fraction, step) => report(share * fraction, step));
    const origins = [...new Set(hops.filter(({ page }) => page).map(({ url }) => url.origin))];
    const certificates = await readCertificates(origins, scan, trust, (step) => report(share, step));

    const walks: Walk[] = [];
    for (const rule of probes ? rulesTo('walk') : []) {
      report(share, `Following the rule "${rule.name}"`);
      const { walk } = await import('./steps/walks');
      walks.push(
        await walk(
          rule,
          targets.map(({ href }) => href),
          scan,
        ),
      );
    }

    const explored: Explored[] = [];
    for (const [index, origin] of origins.entries()) {
      const isOwn = (url: string): boolean => URL.canParse(url) && new URL(url).origin === origin;
      const start = {
        entrances: hops.filter(({ url }) => url.origin === origin),
        replies: replies.filter(({ url }) => isOwn(url)),
        revisit: options?.revisit?.filter(isOwn) ?? [],
        described: described.filter(({ url }) => isOwn(url)),
        walks,
      };
      replies = replies.filter(({ url }) => !isOwn(url));
      const reportPart: ReportProgress = (fraction, step) =>
        report(share + ((1 - share) * (index + fraction)) / origins.length, scan.redactor.text(step));
      const last = visit ? [visitingProbe(visit, start.entrances, scan)] : [];
      if (probes) explored.push(await explore(origin, start, [...probes, ...last], scan, reportPart));
      else if (visit) await visitEntrances(visit, origin, start, scan, reportPart);
      await scan.logins.confirm(origin);
    }

    return [...new Set(hops.map(({ url }) => url.hostname))].map((hostname) => {
      const own = explored.filter(({ origin }) => new URL(origin).hostname === hostname);
      return hostResult(
        hostname,
        hops.filter(({ url }) => url.hostname === hostname),
        own,
        certificates,
        scan,
        walks.flatMap(({ gap, hostnames }) => (gap && hostnames.includes(hostname) ? gap : [])),
      );
    });
  } finally {
    await scan.close();
  }
}
