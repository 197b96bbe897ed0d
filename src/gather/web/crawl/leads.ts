import { mediaTypeOf } from '@/facts/web';
import type { Mentions } from '../mentions';
import type { Reply } from '../wire';
import { urlsInCode } from './named-urls';
import { isHtml, isScript, readOutline, type Outline } from './outline';

/** Where an answer leads. */
export interface Leads {
  url: string;
  outline?: Outline;
  /** By scripts, or in JSON. */
  named: string[];
  location?: string;
}

export function leadsOfHtml(html: string, url: string): Leads {
  const outline = readOutline(html, url);
  return { url, outline, named: urlsInCode(outline.code.join('\n'), url) };
}

export function leadsOf(reply: Reply): Leads {
  const { url, text, location } = reply;
  if (location || reply.blocked) return { url, named: [], location };
  if (isHtml(reply)) return leadsOfHtml(text, url);
  const isCode = isScript(reply) || /json$/.test(mediaTypeOf(reply.headers) ?? '');
  return { url, named: isCode ? urlsInCode(text, url) : [] };
}

export function noteMentions({ url, outline, named, location }: Leads, mentions: Mentions): void {
  if (location) mentions.note(location, 'redirect', url);
  for (const script of [...(outline?.scripts ?? []), ...named]) mentions.note(script, 'script', url);
  if (!outline) return;
  const linked = [...outline.links.map((link) => link.url), ...outline.forms.map(({ action }) => action)];
  const own = `${new URL(url).origin}/`;
  for (const link of [...linked, ...outline.resources])
    if (!link.startsWith(own)) mentions.note(link, 'link', url);
}
