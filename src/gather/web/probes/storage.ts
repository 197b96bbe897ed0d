import { messageOf } from '@/domain/errors';
import { urlPattern } from '@/domain/place';
import { storedMarkup } from '@/facts/web-probes';
import type { Site, SiteReply } from '../site';
import { breakOut } from './breakouts';
import { defineProbe, urlPlace, type Ledger } from './ledger';
import { holdsMarker } from './markers';
import { isPage, locationOf } from './replies';
import type { Send } from './sender';
import type { Input } from './targets';

/** What must be remembered of an input until the site is read again. */
type Planted = Pick<Input, 'at' | 'writes' | 'marker' | 'submit'>;

interface Showing {
  input: Planted;
  pages: SiteReply[];
  /** Leads from the answer to a write to the page that shows what was written. */
  show(page: SiteReply, answer: SiteReply): Promise<SiteReply>;
}

export const storage = defineProbe({
  fact: storedMarkup,
  idle: 'The crawl found no form or operation that writes.',
  async *run({ input, pages, show }: Showing) {
    for (const page of pages) yield* breakOut(input, page, (answer) => show(page, answer));
  },
});

export interface Watch {
  /** Call it straight after the marker was sent: the next write may replace it. */
  lookNearby(input: Input): Promise<void>;
  /** Reads the site again, for the markers that surfaced elsewhere. */
  lookEverywhere(): Promise<void>;
}

export function watchStorage(site: Site, send: Send, ledger: Ledger): Watch {
  const crawled = new Set(site.pages.filter(isPage).map(({ url }) => url));
  const planted: { input: Planted; seenAt: Set<string> }[] = [];

  function destinationOf(answer: SiteReply): string | undefined {
    const location = locationOf(answer);
    const url = location && URL.canParse(location, answer.url) ? new URL(location, answer.url) : undefined;
    // A marker in the address would come back without having been stored.
    return url && url.origin === site.origin && !holdsMarker(url.search) ? url.href : undefined;
  }

  /** A new record has a new address, to which the write redirects. */
  function show(page: SiteReply, answer: SiteReply): Promise<SiteReply> {
    const next = destinationOf(answer);
    return send({ url: next && urlPattern(next) === urlPattern(page.url) ? next : page.url });
  }

  return {
    async lookNearby({ at, writes, marker, submit, echo, foundOn }) {
      const input = { at, writes, marker, submit };
      const urls = [destinationOf(echo), foundOn, crawled.has(at.url) ? at.url : undefined];
      const pages: SiteReply[] = [];
      try {
        for (const url of new Set(urls)) if (url) pages.push(await send({ url }));
      } catch (error) {
        ledger.miss([storage], urlPlace(at.url), messageOf(error));
      }
      planted.push({ input, seenAt: new Set(pages.map(({ url }) => urlPattern(url))) });
      await ledger.run(storage, urlPlace(at.url), { input, pages, show });
    },
    async lookEverywhere() {
      const missAll = (reason: string): void =>
        planted.forEach(({ input }) => ledger.miss([storage], urlPlace(input.at.url), reason));
      for (const url of planted.length > 0 ? crawled : []) {
        const page = await send({ url }).catch((error: unknown) => missAll(messageOf(error)));
        if (!page) continue;
        for (const { input, seenAt } of planted) {
          if (!page.text.includes(input.marker) || seenAt.has(urlPattern(url))) continue;
          seenAt.add(urlPattern(url));
          await ledger.run(storage, urlPlace(input.at.url), { input, pages: [page], show });
        }
      }
      // A page that the crawl missed may be the one that shows the value.
      if (site.gap) missAll(site.gap);
    },
  };
}
