import { hostAsset } from '@/domain/asset';
import { messageOf } from '@/domain/errors';
import { Incomplete } from '@/facts/query';
import { buildResponse, whyBlocked, type ScriptSecret, type WebResponse } from '@/facts/web';
import { cookiesSetBy, type Cookie } from '@/facts/web-cookies';
import { baseUrlOf, buildDocument, resolveWebUrl, type WebDocument } from '@/facts/web-document';
import { maskUrl } from '@/facts/web-masking';
import { findScriptSecrets } from '@/facts/web-secrets';
import { isHtml, isScript } from './crawl/outline';
import { parseHtml, type ParsedHtml } from './html';
import { ACCEPT, type SessionRequest } from './session';
import { whyPassive, type WebScan } from './web-scan';
import type { Reply } from './wire';

export const PAGES_AT_ONCE = 6;
const MAX_SCRIPTS_PER_PAGE = 200;
const SCRIPTS_DEADLINE_MS = 120_000;
const PROBE_BYTES = 256 * 1024;
/** Nobody can own a name under .invalid (RFC 6761). */
const PROBE_ORIGIN = 'https://glacis-probe.invalid';

interface Content {
  document: WebDocument | null;
  secrets: ScriptSecret[] | Incomplete<ScriptSecret[]>;
  /** Why only part of the body was read. */
  cut?: string;
}

export interface Page extends Content {
  response: WebResponse;
  cookies: Cookie[];
  location?: string;
  /** Why the answer is a firewall's. */
  blocked?: string;
  corsProbe: WebResponse | Error;
}

const NO_CONTENT: Content = { document: null, secrets: [] };

type ScriptReading = { secrets: ScriptSecret[]; gap?: string };

function secretsIn(reply: Reply): ScriptReading {
  const { url, status, text, cut, blocked } = reply;
  if (status >= 300 || blocked) return { secrets: [], gap: blocked ?? whyBlocked(url, status) };
  return { secrets: findScriptSecrets({ text, url }), gap: cut };
}

function responseOf(reply: Reply): WebResponse {
  const response = buildResponse({ ...reply, requestHeaders: reply.maskedRequestHeaders() });
  return reply.method === 'GET' ? response : { ...response, method: reply.method };
}

export function pageWithoutContent(reply: Reply): Page {
  const response = responseOf(reply);
  const { headers, location, blocked } = reply;
  // No `Origin` was sent to test it, whatever the request held.
  const corsProbe = { ...response, requestHeaders: [] };
  return {
    ...NO_CONTENT,
    response,
    cookies: cookiesSetBy(headers, Date.now()),
    location,
    blocked,
    corsProbe,
  };
}

/**
 * Reads pages with GET requests only, and tells `onRead` of each page and script. A script that several
 * pages share is fetched once, and not at all if it is among `earlier`.
 */
export function createPageReader(
  scan: WebScan,
  onRead: (reply: Reply) => void | Promise<void>,
  earlier: Reply[] = [],
): (url: string) => Promise<Page> {
  const scripts = new Map<string, Promise<ScriptReading>>();

  async function readScript(url: string): Promise<ScriptReading> {
    const known = earlier.find((reply) => reply.url === url);
    if (known) return secretsIn(known);
    try {
      const reply = await scan.send({ url, purpose: 'crawl', ...visitorAt(url) });
      await onRead(reply);
      return secretsIn(reply);
    } catch (error) {
      return { secrets: [], gap: `The script ${maskUrl(url)} was not read. ${messageOf(error)}` };
    }
  }

  /** Unless logged in, each page is judged as a first visit, so that it sets its cookies in every profile. */
  function visitorAt(url: string): Pick<SessionRequest, 'cookies'> {
    return scan.logins.isLoggedIn(new URL(url).origin) ? {} : { cookies: 'learn' };
  }

  async function secretsOf(
    pageUrl: string,
    { elements, inlineScripts }: ParsedHtml,
  ): Promise<Content['secrets']> {
    const base = baseUrlOf(pageUrl, elements);
    const hostOf = (url: string): string => hostAsset(new URL(url).hostname).key;
    const urls = new Set(
      elements
        .filter(({ tag }) => tag === 'script')
        .flatMap(({ attributes }) => resolveWebUrl(attributes.src, base) ?? [])
        .filter((url) => hostOf(url) === hostOf(pageUrl)),
    );
    const found = inlineScripts.map(findScriptSecrets);
    let gap =
      urls.size > MAX_SCRIPTS_PER_PAGE
        ? `Only ${MAX_SCRIPTS_PER_PAGE} scripts of a page are read.`
        : undefined;
    const deadline = performance.now() + SCRIPTS_DEADLINE_MS;
    for (const url of [...urls].slice(0, MAX_SCRIPTS_PER_PAGE)) {
      if (performance.now() > deadline)
        return new Incomplete(found.flat(), "The page's scripts took too long to read.");
      const reading = scripts.get(url) ?? readScript(url);
      scripts.set(url, reading);
      const script = await reading;
      found.push(script.secrets);
      gap ??= script.gap;
    }
    return gap ? new Incomplete(found.flat(), gap) : found.flat();
  }

  async function readContent(reply: Reply): Promise<Content> {
    const { url, text, cut } = reply;
    if (isScript(reply)) return { document: null, secrets: findScriptSecrets({ text, url }), cut };
    if (!isHtml(reply)) return { ...NO_CONTENT, cut };
    const parsed = parseHtml(text);
    const document = buildDocument(url, parsed.elements);
    return { document, secrets: await secretsOf(url, parsed), cut: cut ?? parsed.cut };
  }

  async function probeCors(url: string): Promise<WebResponse | Error> {
    if (scan.isPassive(url)) return new Error(whyPassive(url));
    try {
      const headers = { accept: ACCEPT, origin: PROBE_ORIGIN };
      const reply = await scan.send({
        url,
        headers,
        purpose: 'probe',
        maxBytes: PROBE_BYTES,
        ...visitorAt(url),
      });
      // Since the page itself answered, 400 and 403 are the server turning the origin away.
      const blocked =
        reply.blocked ?? ([400, 403].includes(reply.status) ? undefined : whyBlocked(url, reply.status));
      return blocked ? new Error(blocked) : responseOf(reply);
    } catch (error) {
      return new Error(messageOf(error));
    }
  }

  return async (url) => {
    const reply = await scan.send({ url, headers: { accept: ACCEPT }, purpose: 'crawl', ...visitorAt(url) });
    await onRead(reply);
    const page = pageWithoutContent(reply);
    if (reply.status >= 300 || reply.blocked) return page;
    return { ...page, ...(await readContent(reply)), corsProbe: await probeCors(url) };
  };
}
