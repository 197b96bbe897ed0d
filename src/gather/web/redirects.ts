import { messageOf } from '@/domain/errors';
import { whyBlocked } from '@/facts/web';
import { maskUrl } from '@/facts/web-masking';
import { MAX_REDIRECTS } from '@/net/http-client';
import type { ScopeGuard } from '@/net/scope-guard';
import type { Page } from './page';

/** One URL that was asked for. Without a page, it gave no answer. */
export interface Hop {
  url: URL;
  page?: Page;
  /** Why it can verify nothing. */
  gap?: string;
  /** That it redirects out of scope, and where to. */
  leaves?: string;
}

/** `API.corp.test.` and `api.corp.test` are one site. */
export function withoutTrailingDot(url: URL): URL {
  return Object.assign(new URL(url), { hostname: url.hostname.replace(/\.$/, '') });
}

/** Walks from a URL to the page at its end. If that is never seen, no hop on the way proves anything. */
export async function followRedirects(
  start: URL,
  guard: ScopeGuard,
  readPage: (url: string) => Promise<Page>,
): Promise<Hop[]> {
  const hops: Hop[] = [];
  const ending = (gap: string | undefined): Hop[] => hops.map((hop) => ({ ...hop, gap }));
  for (let url = start; hops.length <= MAX_REDIRECTS;) {
    const hop: Hop = { url };
    hops.push(hop);
    try {
      hop.page = await readPage(url.href);
    } catch (error) {
      return ending(messageOf(error));
    }
    const { location, response, cut, blocked } = hop.page;
    if (!location) return ending(blocked ?? whyBlocked(url.href, response.status) ?? cut);
    url = withoutTrailingDot(new URL(location));
    if (!guard.declares(url.hostname)) {
      const target = maskUrl(url.href);
      hop.leaves = `${response.url} redirects to an undeclared host, which was sent nothing. To check it, scan ${target}`;
      return hops;
    }
    if (hops.some((earlier) => earlier.url.href === url.href)) {
      return ending(`${maskUrl(start.href)} redirects in a loop.`);
    }
  }
  return ending(`${maskUrl(start.href)} redirects more than ${MAX_REDIRECTS} times.`);
}

/** The same rule for hops that a crawl read one by one: a redirect shares the gap of where it ends. */
export function withEndings(hops: Hop[], others: Hop[]): Hop[] {
  const byUrl = new Map([...others, ...hops].map((hop) => [hop.url.href, hop]));
  return hops.map((hop) => {
    let end: Hop | undefined = hop;
    for (let redirects = 0; end?.page?.location && !end.gap; redirects++) {
      if (redirects >= MAX_REDIRECTS)
        return { ...hop, gap: `${maskUrl(hop.url.href)} redirects without end.` };
      end = byUrl.get(end.page.location);
    }
    return { ...hop, gap: end?.gap };
  });
}
