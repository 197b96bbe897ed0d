// The path is an input too: error pages repeat it, and PHP puts it in forms as `PHP_SELF`.
import { messageOf } from '@/domain/errors';
import type { Site, SiteReply } from '../site';
import { urlPlace, type Ledger } from './ledger';
import { LEAD, newMarker } from './markers';
import { reflection } from './reflection';
import type { Send } from './sender';

function postsToItself({ url, text }: SiteReply): boolean {
  const { pathname } = new URL(url);
  return pathname.endsWith('.php') && ['"', "'"].some((quote) => text.includes(`action=${quote}${pathname}`));
}

/** Adds to the path of a page that does not exist, and to that of each PHP form that names its own path. */
export async function probePaths(pages: SiteReply[], site: Site, send: Send, ledger: Ledger): Promise<void> {
  const missing = pages.slice(0, 1).map(({ url }) => new URL(`${LEAD}-missing`, url).href);
  for (const base of [...missing, ...pages.filter(postsToItself).map(({ url }) => url.replace(/\?.*/, ''))]) {
    const marker = newMarker();
    if (!site.allows(`${base}/${marker}`)) continue;
    const at = { url: `${base}/*`, item: 'URL path' };
    // Apache refuses an encoded slash.
    const submit = (value: string): Promise<SiteReply> =>
      send({ url: `${base}/${encodeURIComponent(value).replaceAll('%2F', '/')}` });
    try {
      await ledger.run(reflection, urlPlace(at.url), {
        at,
        marker,
        submit,
        writes: false,
        echo: await submit(marker),
      });
    } catch (error) {
      ledger.miss([reflection], urlPlace(at.url), messageOf(error));
    }
  }
}
