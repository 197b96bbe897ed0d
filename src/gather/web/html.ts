import { Parser } from 'htmlparser2';
import { DOCUMENT_TAGS, type PageElement } from '@/facts/web-document';

/** The parser's time grows with the square of the depth. Browsers stop nesting at 512. */
export const MAX_DEPTH = 2048;
const MAX_ELEMENTS = 20_000;

export interface ParsedHtml {
  elements: PageElement[];
  inlineScripts: { text: string; firstLine: number }[];
  /** Why the rest of the page was not read. */
  cut?: string;
}

export function parseHtml(html: string): ParsedHtml {
  const parsed: ParsedHtml = { elements: [], inlineScripts: [] };
  let form: PageElement | undefined;
  let scriptStart: number | undefined;
  let depth = 0;
  let line = 1;
  let counted = 0;
  const lineAt = (index: number): number => {
    for (; counted < index; counted++) if (html[counted] === '\n') line++;
    return line;
  };
  const parser = new Parser({
    onopentag(tag, attributes) {
      if (++depth > MAX_DEPTH || parsed.elements.length >= MAX_ELEMENTS) {
        parsed.cut = `The page nests deeper than ${MAX_DEPTH} or has more than ${MAX_ELEMENTS} resources.`;
        return parser.pause();
      }
      const element = { tag, attributes };
      if (DOCUMENT_TAGS.includes(tag)) parsed.elements.push(element);
      if (tag === 'form') form = element;
      if (tag === 'script') scriptStart = parser.endIndex + 1;
      if (form && tag === 'input' && attributes.type?.toLowerCase() === 'password') form.hasPassword = true;
    },
    onclosetag(tag, implied) {
      depth--;
      // As in browsers, a form that another element's end tag closed still owns the fields that follow.
      if (tag === 'form' && !implied) form = undefined;
      if (tag !== 'script' || scriptStart === undefined) return;
      const text = html.slice(scriptStart, implied ? undefined : parser.startIndex);
      if (text.trim()) parsed.inlineScripts.push({ text, firstLine: lineAt(scriptStart) });
      scriptStart = undefined;
    },
  });
  parser.end(html);
  return parsed;
}
