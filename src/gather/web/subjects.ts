import { areaOf } from '@/domain/place';
import { answer, Incomplete, unanswered, type Answerer } from '@/facts/query';
import type { Subject } from '@/facts/subject';
import {
  pageAreas,
  webCertificates,
  webCookies,
  webCorsProbe,
  webDocument,
  webResponse,
  webScriptSecrets,
  whyBlocked,
} from '@/facts/web';
import type { OriginCertificates } from './certificates';
import type { Page } from './page';
import type { Hop } from './redirects';

const PAGE_FACTS = [webResponse, webCookies, webDocument, webScriptSecrets, webCorsProbe];

function partial<Value>(
  reply: Value | Incomplete<Value>,
  gap: string | undefined,
): Value | Incomplete<Value> {
  return gap === undefined || reply instanceof Incomplete ? reply : new Incomplete(reply, gap);
}

function pageAnswerers(page: Page, gap: string | undefined): Answerer[] {
  return [
    answer(webResponse, () => partial(page.response, gap)),
    answer(webCookies, () => partial(page.cookies, gap)),
    answer(webDocument, () => partial(page.document, gap)),
    answer(webScriptSecrets, () => partial(page.secrets, gap)),
    answer(webCorsProbe, () => {
      if (page.corsProbe instanceof Error) throw page.corsProbe;
      return partial(page.corsProbe, gap);
    }),
  ];
}

/** Stands for the pages that were not seen, so that coverage says so. */
export function gapSubject(reason: string, facts: { factName: string }[] = PAGE_FACTS): Subject {
  return { areas: [], answerers: unanswered(facts, reason) };
}

export function loginSubject(page: Page): Subject {
  return {
    areas: [areaOf({ kind: 'url', url: page.response.url })],
    answerers: pageAnswerers(page, undefined),
  };
}

/**
 * A crawl always meets URLs that are closed to it or take no GET. Those are no gap, unless they share
 * their area with a page that was seen, which must not vouch for them.
 */
export function crawledSubjects(crawled: Hop[], entrances: Hop[]): Subject[] {
  const areaOfHop = ({ url }: Hop): string => pageAreas(url.href)[0] ?? '';
  const isClosed = ({ page }: Hop): boolean =>
    page !== undefined && !page.blocked && [400, 401, 403, 405].includes(page.response.status);
  const seen = new Set([...entrances, ...crawled].filter((hop) => !isClosed(hop)).map(areaOfHop));
  return crawled
    .filter((hop) => seen.has(areaOfHop(hop)))
    .map((hop) => {
      const { page, gap } = hop;
      const isSeen = page && !page.blocked && !whyBlocked(hop.url.href, page.response.status);
      return {
        areas: [areaOfHop(hop)],
        answerers: isSeen ? pageAnswerers(page, gap) : unanswered(PAGE_FACTS, gap),
      };
    });
}

export function subjectsOf({ url, page, gap, leaves }: Hop, certificates?: OriginCertificates): Subject[] {
  const areas = pageAreas(url.href);
  if (!page) return [{ areas, answerers: unanswered([...PAGE_FACTS, webCertificates], gap) }];
  const tls = answer(webCertificates, () => partial(certificates?.served ?? [], certificates?.gap ?? gap));
  // An error page's headers are often a proxy's, and say nothing about the page.
  const blocked = page.blocked ?? whyBlocked(url.href, page.response.status);
  const subject = {
    areas,
    answerers: [tls, ...(blocked ? unanswered(PAGE_FACTS, blocked) : pageAnswerers(page, gap))],
  };
  // The page at the end of the redirect was not seen, and coverage must say so.
  return leaves ? [subject, { areas: [], answerers: [tls, ...unanswered(PAGE_FACTS, leaves)] }] : [subject];
}
