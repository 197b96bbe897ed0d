import type { ScopeRules } from '@/domain/scope';
import { download, downloadImage } from './download';
import { elementsIn } from './tags';

/** `/favicon.ico`, or else the icon that the home page names, if that is on the same host. */
export async function fetchFavicon(origin: string, rules: ScopeRules): Promise<string | undefined> {
  const home = new URL(origin);
  const standard = await downloadImage(new URL('/favicon.ico', home), rules, true);
  if (standard) return standard;
  const page = await download(home, rules, { maxBytes: 2 * 1024 ** 2, acceptAnyCertificate: true });
  const named = elementsIn(page, 'link')
    .filter(
      ({ rel = '', href = '' }) =>
        /\bicon\b/i.test(rel) && !/\.svg\b/i.test(href) && URL.canParse(href, origin),
    )
    .map(({ href = '' }) => new URL(href, home))
    .find(({ hostname }) => hostname === home.hostname);
  return named && downloadImage(named, rules, true);
}
