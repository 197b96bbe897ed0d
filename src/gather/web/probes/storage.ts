import { messageOf } from '@/domain/errors';
import { urlPattern } from '@/domain/place';
import { storedMarkup } from '@/facts/web-probes';
import { queryParameters } from '../crawl/forms';
import { routeOf } from '../crawl/routes';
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

/** A write whose markers may be gone when the site is read again: overwritten, or pushed off a list. */
interface Rewrite {
  url: string;
  mark(): Promise<unknown>;
  restore(): Promise<unknown>;
}

export interface Watch {
  /** Call it straight after the marker was sent: the next write may replace it. */
  lookNearby(input: Input): Promise<void>;
  keepFresh(rewrite: Rewrite): void;
  /** Reads the site again, for the markers that surfaced elsewhere. */
  lookEverywhere(): Promise<void>;
}

/** Equal for pages that the same code builds. */
function viewOf({ url }: SiteReply): string {
  return `${urlPattern(url)} ${routeOf(queryParameters(new URL(url)))}`;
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

  const rewrites: Rewrite[] = [];
  const reread = ({ url }: SiteReply): Promise<SiteReply> => send({ url });

  async function rewrite(step: 'mark' | 'restore'): Promise<void> {
    for (const one of rewrites)
      await one[step]().catch((error: unknown) =>
        ledger.miss([storage], urlPlace(one.url), messageOf(error)),
      );
  }

  return {
    async lookNearby({ at, writes, marker, submit, echo, foundOn }) {
      const input = { at, writes, marker, submit };
      const destination = destinationOf(echo);
      const urls = [destination, foundOn, crawled.has(at.url) ? at.url : undefined];
      const pages: SiteReply[] = [];
      try {
        for (const url of new Set(urls)) if (url) pages.push(await send({ url }));
      } catch (error) {
        ledger.miss([storage], urlPlace(at.url), messageOf(error));
      }
      const showing = pages.filter(({ text }) => text.includes(marker));
      planted.push({ input, seenAt: new Set(showing.map(viewOf)) });
      // A new record has a new address, to which the write redirects.
      const show: Showing['show'] = (page, answer) => {
        const next = destination && page === pages[0] ? destinationOf(answer) : undefined;
        return send({ url: next && urlPattern(next) === urlPattern(page.url) ? next : page.url });
      };
      await ledger.run(storage, urlPlace(at.url), { input, pages, show });
    },
    keepFresh: (one) => void rewrites.push(one),
    async lookEverywhere() {
      const missAll = (reason: string): void =>
        planted.forEach(({ input }) => ledger.miss([storage], urlPlace(input.at.url), reason));
      await rewrite('mark');
      // All are read before the next write, which may replace the markers.
      const marked: SiteReply[] = [];
      for (const url of planted.length > 0 ? crawled : []) {
        const page = await send({ url }).catch((error: unknown) => missAll(messageOf(error)));
        if (page && holdsMarker(page.text)) marked.push(page);
      }
      for (const page of marked) {
        for (const { input, seenAt } of planted) {
          if (!page.text.includes(input.marker) || seenAt.has(viewOf(page))) continue;
          seenAt.add(viewOf(page));
          await ledger.run(storage, urlPlace(input.at.url), { input, pages: [page], show: reread });
        }
      }
      await rewrite('restore');
      // A page that the crawl missed may be the one that shows the value.
      if (site.gap) missAll(site.gap);
    },
  };
}
