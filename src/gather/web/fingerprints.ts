import type { HttpHeader } from '@/domain/evidence';
import type { Fingerprint } from '@/domain/observation';
import { headerValues } from '@/facts/web';

const MAX_BANNER_LENGTH = 200;
const LANGUAGES = /^(php|python|perl|ruby)$/i;
const LIBRARIES = /^(openssl|mod_)/i;

function fingerprint(
  name: string,
  version: string | undefined,
  type: Fingerprint['type'],
  detail: string,
): Fingerprint {
  const known = LANGUAGES.test(name) ? 'language' : LIBRARIES.test(name) ? 'library' : type;
  return { name, type: known, ...(version && { version }), detail };
}

/** Reads `Apache/2.4.57 (Debian) PHP/8.2.7` as two products, and `WordPress 6.4.2` or `Google Frontend` as one. */
export function readBanner(text: string, type: Fingerprint['type'], source: string): Fingerprint[] {
  const banner = text.slice(0, MAX_BANNER_LENGTH).trim();
  const detail = `${source}: ${banner}`;
  const products = banner
    .replace(/\([^)]*\)/g, ' ')
    .matchAll(/([a-z][\w.!+ -]*?)(?:(?:\/| +)v?(\d[\w.+-]*)|\s*(?:[,;]|$))/gi);
  return [...products].map(([, name = '', version]) => fingerprint(name.trim(), version, type, detail));
}

export function fingerprintsOf(headers: readonly HttpHeader[], generators: readonly string[]): Fingerprint[] {
  const fromHeader = (name: string, type: Fingerprint['type']): Fingerprint[] =>
    headerValues(headers, name.toLowerCase()).flatMap((value) => readBanner(value, type, name));
  return [
    ...fromHeader('Server', 'server'),
    ...fromHeader('X-Powered-By', 'framework'),
    ...fromHeader('X-Generator', 'framework'),
    ...headerValues(headers, 'x-aspnet-version').flatMap((version) =>
      readBanner(`ASP.NET/${version}`, 'framework', 'X-AspNet-Version'),
    ),
    // A slogan often follows the product's name.
    ...generators.flatMap((value) =>
      readBanner(value.split(' - ')[0] ?? '', 'framework', 'Generator tag').slice(0, 1),
    ),
  ];
}
