import type { Cookies } from 'webextension-polyfill';
import { Refusal } from '@/domain/errors';
import { whyBlocked } from '@/facts/web';
import type { Cookie } from '@/facts/web-cookies';
import { buildDocument } from '@/facts/web-document';
import { bareUrl, type Inspection, MAX_INSPECTED_ELEMENTS, minimise } from '@/facts/web-inspection';
import { findScriptSecrets } from '@/facts/web-secrets';
import type { PageReading } from './read-page';

type BrowserCookie = Pick<Cookies.Cookie, 'name' | 'value' | 'secure' | 'httpOnly' | 'sameSite'>;

const SAME_SITE: Record<string, Cookie['sameSite']> = {
  strict: 'strict',
  lax: 'lax',
  no_restriction: 'none',
};

/** Shorter values are settings, such as `dark` or `settings`, and masking them would damage addresses. */
const SHORTEST_TOKEN = 12;

/** A site may repeat a cookie's value in a path or a header, where no rule about shapes would recognise it. */
function withoutValues(inspection: Inspection, cookies: BrowserCookie[]): Inspection {
  const { origin } = new URL(inspection.response.url);
  const values = cookies
    .map(({ value }) => value)
    .filter((value) => value.length >= SHORTEST_TOKEN && !value.includes('/') && !origin.includes(value));
  const mask = (text: string): string => values.reduce((rest, value) => rest.replaceAll(value, '***'), text);
  const text = JSON.stringify(inspection, (_key, value) => (typeof value === 'string' ? mask(value) : value));
  return JSON.parse(text) as Inspection;
}

export function buildInspection(page: PageReading, cookies: BrowserCookie[]): Inspection {
  const { url, response, unreadScripts } = page;
  if (!response) {
    throw new Refusal(
      'The headers could not be read: asked for again, the page redirected or did not answer. Reload it and try again.',
    );
  }
  const blocked = whyBlocked(bareUrl(url), response.status);
  if (blocked) throw new Refusal(blocked);
  const inspection = minimise({
    response: { url, ...response },
    cookies: cookies.map(({ name, secure, httpOnly, sameSite }) => ({
      name,
      secure,
      httpOnly,
      sameSite: SAME_SITE[sameSite],
    })),
    document: page.isHtml ? buildDocument(url, page.elements) : null,
    secrets: page.scripts.flatMap(findScriptSecrets),
    documentGap: page.moreElements
      ? `Only the first ${MAX_INSPECTED_ELEMENTS} resources were read.`
      : undefined,
    scriptGap:
      unreadScripts > 0 ? `${unreadScripts} of the page's own scripts could not be read.` : undefined,
  });
  return withoutValues(inspection, cookies);
}
