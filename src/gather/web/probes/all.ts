import PQueue from 'p-queue';
import { messageOf } from '@/domain/errors';
import { urlPattern } from '@/domain/place';
import { maskUrl } from '@/facts/web-masking';
import { describeChromiumLimit } from '../limits';
import type { Site, SiteProbe, SiteReply } from '../site';
import { dom } from './dom';
import { graphqlUrls, greet, introspection, mutationByGet } from './graphql';
import { hosts } from './hosts';
import { INPUT_PROBES, probeEndpoint, type Bench } from './inputs';
import { jsonp } from './jsonp';
import { jwt } from './jwt';
import { Ledger, urlPlace } from './ledger';
import { origins } from './origins';
import { probePaths } from './paths';
import { recordPaths } from './record-paths';
import { createSender } from './sender';
import { watchStorage } from './storage';
import { trace } from './trace';

const FOR_EACH_PAGE = [origins, hosts, jsonp, jwt];
const FOR_GRAPHQL = [introspection, mutationByGet];
const PROBES = [...INPUT_PROBES, ...FOR_EACH_PAGE, ...FOR_GRAPHQL, dom, trace];
const READS_AT_ONCE = 4;

export interface ProbeLimits {
  maxRequests: number;
}

export const PROBE_LIMITS: ProbeLimits = { maxRequests: 20_000 };

async function probeGraphql({ site, send, ledger }: Bench): Promise<void> {
  for (const { url, guessed } of graphqlUrls(site)) {
    try {
      const target = await greet(url, send);
      if (!target.speaks && !guessed && (target.status >= 500 || [401, 403].includes(target.status))) {
        ledger.miss(
          FOR_GRAPHQL,
          urlPlace(url),
          `${maskUrl(url)} answered a query with status ${target.status}.`,
        );
      }
      for (const probe of FOR_GRAPHQL) await ledger.run(probe, urlPlace(url), target);
    } catch (error) {
      ledger.miss(FOR_GRAPHQL, urlPlace(url), messageOf(error));
    }
  }
}

async function renderPages(pages: SiteReply[], { site, send, ledger }: Bench): Promise<void> {
  let rendered = 0;
  for (const page of pages.filter(({ url }) => !site.repeats.has(url))) {
    const place = urlPlace(page.url);
    const resource = { site, page, send };
    if (rendered < site.maxRendered) rendered += Number(await ledger.run(dom, place, resource));
    else if (dom.applies?.(resource))
      ledger.miss([dom], place, describeChromiumLimit(site.maxRendered, 'probed'));
  }
}

async function probe(
  site: Site,
  ledger: Ledger,
  report: Parameters<SiteProbe>[1],
  limits: ProbeLimits,
): Promise<void> {
  const send = createSender(site, limits.maxRequests);
  const bench = { site, send, ledger, watch: watchStorage(site, send, ledger) };
  const pages = new Map<string, SiteReply>();
  const keep = (page?: SiteReply): void => {
    if (page && page.status < 400 && !pages.has(urlPattern(page.url))) pages.set(urlPattern(page.url), page);
  };
  site.pages.forEach(keep);

  async function inTurn<Item extends { url: string }>(
    items: Item[],
    [from, to]: [number, number],
    concurrency: number,
    work: (item: Item) => Promise<unknown>,
  ): Promise<void> {
    await new PQueue({ concurrency }).addAll(
      items.map((item, index) => () => {
        report(from + ((to - from) * index) / items.length, `Probing ${maskUrl(item.url)}`);
        return work(item);
      }),
    );
  }

  await ledger.run(trace, { kind: 'origin', origin: site.origin }, { url: `${site.origin}/`, send });
  await probeGraphql(bench);
  const endpoints = [...site.endpoints, ...recordPaths(site)];
  const sentBy = (method: string): Site['endpoints'] => endpoints.filter((one) => one.method === method);
  await inTurn(sentBy('GET'), [0, 0.4], READS_AT_ONCE, async (one) => keep(await probeEndpoint(one, bench)));
  // One at a time, since loading one form may void the token of another.
  await inTurn(sentBy('POST'), [0.4, 0.7], 1, (one) => probeEndpoint(one, bench));
  await bench.watch.lookEverywhere();
  await probePaths([...pages.values()], site, send, ledger);
  await inTurn([...pages.values()], [0.7, 0.9], READS_AT_ONCE, async (page) => {
    for (const one of FOR_EACH_PAGE) await ledger.run(one, urlPlace(page.url), { site, page, send });
  });
  report(0.9, 'Probing scripts in Chromium');
  await renderPages([...pages.values()], bench);
}

export function createSiteProbe(limits: ProbeLimits): SiteProbe {
  return async (site, report) => {
    const ledger = new Ledger();
    try {
      if (!site.passive) await probe(site, ledger, report, limits);
      return { subjects: ledger.subjects(PROBES, site.passive ?? site.gap) };
    } catch (error) {
      return { subjects: new Ledger().subjects(PROBES, messageOf(error)) };
    }
  };
}

export const probeSite = createSiteProbe(PROBE_LIMITS);
