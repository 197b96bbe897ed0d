import { answer, Incomplete, type Answerer } from '@/facts/query';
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

function unanswered(facts: { factName: string }[], reason: string | undefined): Answerer[] {
  return facts.map(({ factName }) => ({ name: factName, reply: () => Promise.reject(new Error(reason)) }));
}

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

export function subjectsOf({ url, page, gap, leaves }: Hop, certificates?: OriginCertificates): Subject[] {
  const areas = pageAreas(url.href);
  if (!page) return [{ areas, answerers: unanswered([...PAGE_FACTS, webCertificates], gap) }];
  const tls = answer(webCertificates, () => partial(certificates?.served ?? [], certificates?.gap ?? gap));
  // An error page's headers are often a proxy's, and say nothing about the page.
  const blocked = whyBlocked(url.href, page.response.status);
  const subject = {
    areas,
    answerers: [tls, ...(blocked ? unanswered(PAGE_FACTS, blocked) : pageAnswerers(page, gap))],
  };
  // The page at the end of the redirect was not seen, and coverage must say so.
  return leaves ? [subject, { areas: [], answerers: [tls, ...unanswered(PAGE_FACTS, leaves)] }] : [subject];
}
