import { hostAsset } from '@/domain/asset';
import { messageOf } from '@/domain/errors';
import { Incomplete } from '@/facts/query';
import { buildResponse, mediaTypeOf, whyBlocked, type ScriptSecret, type WebResponse } from '@/facts/web';
import { cookiesSetBy, type Cookie } from '@/facts/web-cookies';
import { baseUrlOf, buildDocument, resolveWebUrl, type WebDocument } from '@/facts/web-document';
import { maskUrl } from '@/facts/web-masking';
import { findScriptSecrets } from '@/facts/web-secrets';
import { readPartly } from '@/net/http-body';
import type { HttpClient, HttpResponse } from '@/net/http-client';
import { parseHtml, type ParsedHtml } from './html';

const MAX_SCRIPTS_PER_PAGE = 200;
const SCRIPTS_DEADLINE_MS = 120_000;
const ACCEPT = 'text/html,application/xhtml+xml,*/*;q=0.8';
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
  corsProbe: WebResponse | Error;
}

const NO_CONTENT: Content = { document: null, secrets: [] };

async function readText(reply: HttpResponse): Promise<{ text: string; cut?: string }> {
  const { bytes, cut } = await readPartly(reply.body);
  return { text: new TextDecoder().decode(bytes), cut };
}

/** Reads pages with GET requests only. A script that several pages share is fetched once. */
export function createPageReader(client: HttpClient): (url: string) => Promise<Page> {
  const scripts = new Map<string, Promise<{ secrets: ScriptSecret[]; gap?: string }>>();

  async function readScript(url: string): Promise<{ secrets: ScriptSecret[]; gap?: string }> {
    try {
      const reply = await client.request(url);
      if (reply.status >= 300) {
        reply.discard();
        return { secrets: [], gap: whyBlocked(url, reply.status) };
      }
      const { text, cut } = await readText(reply);
      return { secrets: findScriptSecrets({ text, url }), gap: cut };
    } catch (error) {
      return { secrets: [], gap: `The script ${maskUrl(url)} was not read. ${messageOf(error)}` };
    }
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

  async function readContent(reply: HttpResponse): Promise<Content> {
    const type = mediaTypeOf(reply.headers);
    const { text, cut } = await readText(reply);
    if (/(java|ecma)script$/.test(type ?? '')) {
      return { document: null, secrets: findScriptSecrets({ text, url: reply.url }), cut };
    }
    // Browsers take untyped markup for HTML.
    const isHtml = type ? /^(text\/html|application\/xhtml\+xml)$/.test(type) : /^\s*</.test(text);
    if (!isHtml) return { ...NO_CONTENT, cut };
    const parsed = parseHtml(text);
    const document = buildDocument(reply.url, parsed.elements);
    return { document, secrets: await secretsOf(reply.url, parsed), cut: cut ?? parsed.cut };
  }

  async function probeCors(url: string): Promise<WebResponse | Error> {
    try {
      const reply = await client.request(url, {
        headers: { accept: ACCEPT, origin: PROBE_ORIGIN },
        followRedirects: false,
      });
      reply.discard();
      // Since the page itself answered, 400 and 403 are the server turning the origin away.
      const blocked = [400, 403].includes(reply.status) ? undefined : whyBlocked(url, reply.status);
      return blocked ? new Error(blocked) : buildResponse(reply);
    } catch (error) {
      return new Error(messageOf(error));
    }
  }

  return async (url) => {
    const reply = await client.request(url, { headers: { accept: ACCEPT }, followRedirects: false });
    const response = buildResponse(reply);
    const head = { response, cookies: cookiesSetBy(reply.headers, Date.now()), location: reply.location };
    if (reply.status < 300)
      return { ...head, ...(await readContent(reply)), corsProbe: await probeCors(url) };
    reply.discard();
    return { ...head, ...NO_CONTENT, corsProbe: response };
  };
}
