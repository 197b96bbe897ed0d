// URLs that are named outside a page's markup.
import { Parser } from 'htmlparser2';
import { resolveWebUrl } from '@/facts/web-document';

const MAX_PER_FILE = 5000;
/** A quoted URL, a path from the root, or a relative path to something that a server runs. */
const QUOTED_URL =
  /["'`]((?:https?:\/\/|\/(?=[a-z_]))[\w./:@%~+?=&,;-]{1,500}|[\w./-]{1,200}\.(?:php|aspx?|jsp|html?)(?:\?[\w%=&.+-]{0,300})?)["'`]/gi;
/** These name XML vocabularies, and are never requested. */
const NAMESPACE = /^https?:\/\/(www\.w3\.org|schema\.org|schemas\.[\w.]+)\//;

function resolveAll(references: string[], base: string): string[] {
  return [...new Set(references)].slice(0, MAX_PER_FILE).flatMap((one) => resolveWebUrl(one, base) ?? []);
}

/** For a script or JSON. */
export function urlsInCode(code: string, base: string): string[] {
  const quoted = [...code.replaceAll('\\/', '/').matchAll(QUOTED_URL)].map(([, url = '']) => url);
  return resolveAll(
    quoted.filter((url) => !NAMESPACE.test(url) && !url.includes('/:')),
    base,
  );
}

/** RFC 9309. A rule with a wildcard gives the folder before it. */
export function readRobots(text: string, base: string): { paths: string[]; sitemaps: string[] } {
  const rules = text
    .split(/[\r\n]+/)
    .map((line) => /^\s*([a-z]+)\s*:\s*([^\s#]+)/i.exec(line.slice(0, 2048)));
  const valuesOf = (names: RegExp): string[] =>
    rules.flatMap((rule) => (rule?.[2] && names.test(rule[1] ?? '') ? rule[2] : []));
  const paths = valuesOf(/^(dis)?allow$/i).map((path) => path.replace(/[^/*]*\*.*|\$$/, ''));
  return { paths: resolveAll(paths, base), sitemaps: resolveAll(valuesOf(/^sitemap$/i), base) };
}

/** A sitemap, an index of sitemaps, or a plain list of URLs (sitemaps.org). */
export function readSitemap(text: string, base: string): { pages: string[]; sitemaps: string[] } {
  if (!/^\s*</.test(text)) {
    return { pages: resolveAll(text.match(/^https?:\/\/\S+/gm) ?? [], base), sitemaps: [] };
  }
  const locations: string[] = [];
  let [inLocation, isIndex, depth] = [false, false, 0];
  const parser = new Parser(
    {
      onopentagname(tag) {
        if (++depth > 8) return parser.pause();
        isIndex ||= tag === 'sitemapindex';
        inLocation = tag === 'loc';
        if (inLocation) locations.push('');
      },
      ontext: (part) => void (inLocation && locations.push(`${locations.pop()}${part}`)),
      onclosetag() {
        depth--;
        inLocation = false;
      },
    },
    { xmlMode: true },
  );
  parser.end(text);
  const urls = resolveAll(locations, base);
  return isIndex ? { pages: [], sitemaps: urls } : { pages: urls, sitemaps: [] };
}
