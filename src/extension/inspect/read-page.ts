import type { HttpHeader } from '@/domain/evidence';
import type { PageElement } from '@/facts/web-document';

export interface ReadLimits {
  tags: string[];
  elements: number;
  scripts: number;
  scriptLength: number;
  timeoutMs: number;
}

export interface PageReading {
  url: string;
  /** Absent if the page could not be asked for again, or then answered with a redirect. */
  response?: { status: number; headers: HttpHeader[] };
  isHtml: boolean;
  elements: PageElement[];
  moreElements: boolean;
  scripts: { text: string; url?: string }[];
  unreadScripts: number;
}

/** Runs inside the page, from its source text, so it can use nothing from outside its own body. */
export async function readPage(limits: ReadLimits): Promise<PageReading> {
  const signal = AbortSignal.timeout(limits.timeoutMs);
  // No API tells a loaded page its own headers. The cache answers where it can, so mostly nothing is sent.
  const again = (url: string, accept: string): Promise<Response> =>
    fetch(url, { cache: 'force-cache', redirect: 'manual', headers: { accept }, signal });

  // A single-page app may have moved on, but the headers in force are those of the address that it loaded from.
  const loadedFrom = performance.getEntriesByType('navigation')[0]?.name ?? location.href;
  const reply = await again(loadedFrom, 'text/html,application/xhtml+xml,*/*;q=0.8').catch(() => undefined);
  const headers: HttpHeader[] = [];
  reply?.headers.forEach((value, name) => headers.push({ name, value }));
  void reply?.body?.cancel();

  const found = [...document.querySelectorAll(limits.tags.join())];
  const elements = found.slice(0, limits.elements).map((element) => ({
    tag: element.localName,
    attributes: Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
    hasPassword: element.querySelector('input[type=password]') !== null,
  }));

  const all = [...document.scripts];
  const own = [...new Set(all.map(({ src }) => src))].filter((src) => src.startsWith(`${location.origin}/`));
  const fetched = await Promise.allSettled(
    own.slice(0, limits.scripts).map(async (url) => {
      const script = await again(url, '*/*');
      const text = await script.text();
      if ((!script.ok && script.status !== 404) || text.length > limits.scriptLength)
        throw new Error('Not read');
      return { url, text };
    }),
  );
  const read = fetched.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));

  return {
    url: location.href,
    response: reply?.status ? { status: reply.status, headers } : undefined,
    isHtml: /html/.test(document.contentType),
    elements,
    moreElements: found.length > elements.length,
    scripts: [...all.filter(({ src }) => !src).map(({ text }) => ({ text })), ...read],
    unreadScripts: own.length - read.length,
  };
}
