import { Parser } from 'htmlparser2';
import { headerValues, mediaTypeOf } from '@/facts/web';
import type { SiteReply } from '../site';

/** The parser's time grows with the square of the depth. Browsers stop nesting at 512. */
const MAX_DEPTH = 2048;

export function headerOf(reply: SiteReply, name: string): string | undefined {
  return headerValues(reply.headers, name)[0];
}

export function locationOf(reply: SiteReply): string | undefined {
  return [301, 302, 303, 307, 308].includes(reply.status) ? headerOf(reply, 'location') : undefined;
}

/** Whether a browser that navigates here shows the body as HTML. */
export function isPage(reply: SiteReply): boolean {
  if (locationOf(reply) || /^\s*attachment/i.test(headerOf(reply, 'content-disposition') ?? '')) return false;
  const type = mediaTypeOf(reply.headers);
  return type ? /^(text\/html|application\/xhtml\+xml)$/.test(type) : /^\s*</.test(reply.text);
}

export type HtmlPart = { /** The open elements, outermost first. */ within: readonly string[] } & (
  | { kind: 'tag'; tag: string; attributes: Record<string, string> }
  | { kind: 'attribute'; tag: string; name: string; value: string; quote: string }
  | { kind: 'text'; text: string; /** Those of the tag before it. */ attributes: Record<string, string> }
  | { kind: 'comment'; text: string }
);

/** Entities are decoded as a browser would. `within` is valid only during the call. */
export function walkHtml(html: string, visit: (part: HtmlPart) => void): void {
  const within: string[] = [];
  let attributes: Record<string, string> = {};
  let text = '';
  const flush = (): void => {
    if (text) visit({ kind: 'text', text, attributes, within });
    text = '';
  };
  new Parser({
    onopentagname(tag) {
      flush();
      if (within.push(tag) > MAX_DEPTH) throw new Error(`A page nests deeper than ${MAX_DEPTH} elements.`);
    },
    onattribute: (name, value, quote) =>
      visit({ kind: 'attribute', tag: within.at(-1) ?? '', name, value, quote: quote ?? '', within }),
    onopentag(tag, found) {
      attributes = found;
      visit({ kind: 'tag', tag, attributes, within });
    },
    ontext: (more) => void (text += more),
    oncomment: (comment) => visit({ kind: 'comment', text: comment, within }),
    onclosetag() {
      flush();
      within.pop();
    },
    onend: flush,
  }).end(html);
}

/** What a person would read: a page without its markup, or JSON without its escapes. */
export function readableText(reply: SiteReply): string {
  if (!isPage(reply)) return reply.text.replace(/\\[nrt]/g, '\n').replace(/\\(["'/\\])/g, '$1');
  const pieces: string[] = [];
  walkHtml(reply.text, (part) => {
    if (part.kind === 'text' && !/^(script|style)$/.test(part.within.at(-1) ?? '')) pieces.push(part.text);
  });
  return pieces.join(' ');
}
