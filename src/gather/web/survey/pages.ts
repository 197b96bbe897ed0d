import { mediaTypeOf, whyBlocked } from '@/facts/web';
import { baseUrlOf, buildDocument, resolveWebUrl, type Resource } from '@/facts/web-document';
import { parseHtml } from '../html';
import type { SiteReply } from '../site';

/** A crawled page, taken apart once for all that look at it. */
export interface Page {
  reply: SiteReply;
  type: 'html' | 'json' | 'other';
  /** The body without its scripts. */
  markup: string;
  comments: string[];
  inlineScripts: string[];
  /** Masked. */
  resources: Resource[];
  /** Not masked, so that each can be matched with the script that was read. */
  scriptUrls: string[];
  generators: string[];
  /** Why the answer is not the page. */
  failure?: string;
  /** Why only part of it was read. */
  cut?: string;
}

export function readPage(reply: SiteReply): Page {
  const media = mediaTypeOf(reply.headers) ?? '';
  const type = media.includes('html') ? 'html' : media.includes('json') ? 'json' : 'other';
  const html = type === 'html' ? reply.text : '';
  const { elements, inlineScripts, cut } = parseHtml(html);
  const { resources, generators } = buildDocument(reply.url, elements);
  const base = baseUrlOf(reply.url, elements);
  const markup = html ? html.replace(/<script\b[^]*?(<\/script|$)/gi, '') : reply.text;
  return {
    reply,
    type,
    markup,
    comments: html ? [...markup.matchAll(/<!--([^]*?)(?:-->|$)/g)].map(([, text = '']) => text) : [],
    inlineScripts: inlineScripts.map(({ text }) => text),
    resources,
    // Consent tools park scripts under another type, and run them later.
    scriptUrls: elements.flatMap(
      ({ tag, attributes }) =>
        (tag === 'script' && resolveWebUrl(attributes.src, base)?.replace(/#.*/, '')) || [],
    ),
    generators,
    failure: reply.blocked ?? (reply.status >= 500 ? whyBlocked(reply.url, reply.status) : undefined),
    cut: reply.cut ?? cut,
  };
}
