import { hostAsset } from '@/domain/asset';
import { Refusal } from '@/domain/errors';
import { MAX_URLS_PER_SCAN } from '@/domain/scan';
import type { ScopeRules } from '@/domain/scope';
import { parseWebAddress } from '@/domain/web-address';
import type { Gathered, ReportProgress } from '@/facts/subject';
import { maskUrl } from '@/facts/web-masking';
import { createHttpClient } from '@/net/http-client';
import { createScopeGuard } from '@/net/scope-guard';
import { createTrust } from '@/net/trust';
import { gatherCertificates, type OriginCertificates } from './certificates';
import { observe } from './observation';
import { createPageReader, type Page } from './page';
import { followRedirects, withoutTrailingDot, type Hop } from './redirects';
import { subjectsOf } from './subjects';

const PAGES_AT_ONCE = 6;
const MAX_CAUSES_NAMED = 3;

function parseTargets(urls: string[]): URL[] {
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

/** Reads each URL, and each redirect that stays on the hosts of these URLs. Gives one result per host. */
export async function gatherWeb(
  urls: string[],
  scope: ScopeRules,
  report: ReportProgress,
): Promise<Gathered[]> {
  const targets = parseTargets(urls);
  const guard = createScopeGuard(
    targets.map((url) => url.hostname),
    scope,
  );
  const trust = createTrust(scope.ca, true);
  const client = createHttpClient(guard, { acceptAnyCertificate: true });
  const readPage = createPageReader(client);
  const pages = new Map<string, Promise<Page>>();
  const readOnce = (url: string): Promise<Page> => {
    const page = pages.get(url) ?? readPage(url);
    pages.set(url, page);
    return page;
  };

  let done = 0;
  const chains = await mapConcurrently(targets, async (url) => {
    report((0.9 * done) / targets.length, `Reading ${maskUrl(url.href)}`);
    return followRedirects(url, guard, readOnce).finally(() => done++);
  }).finally(() => client.close());
  const hops = [...new Map(chains.flat().map((hop) => [hop.url.href, hop])).values()];
  const answered = hops.filter((hop) => hop.page);
  if (answered.length === 0) {
    throw new Refusal([...new Set(hops.map((hop) => hop.gap))].slice(0, MAX_CAUSES_NAMED).join(' '));
  }

  const origins = new Set(
    answered.filter(({ url }) => url.protocol === 'https:').map(({ url }) => url.origin),
  );
  const certificates = new Map<string, OriginCertificates>(
    await mapConcurrently([...origins], async (origin) => {
      report(0.9, `Reading the certificate of ${origin}`);
      return [origin, await gatherCertificates(origin, guard, trust)] as const;
    }),
  );

  const byHost = new Map<string, Hop[]>();
  for (const hop of hops) byHost.set(hop.url.hostname, [...(byHost.get(hop.url.hostname) ?? []), hop]);
  return [...byHost].map(([host, own]) => ({
    asset: hostAsset(host),
    subjects: own.flatMap((hop) => subjectsOf(hop, certificates.get(hop.url.origin))),
    observation: observe(own, certificates, client),
  }));
}
