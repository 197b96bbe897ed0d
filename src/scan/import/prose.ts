import { Parser } from 'htmlparser2';

const BREAKS: Record<string, string> = {
  p: '\n\n',
  br: '\n',
  li: '\n- ',
  ul: '\n\n',
  ol: '\n\n',
  pre: '\n\n',
};

/** Joins paragraphs as Markdown in which tags and images show as the text that they are. */
export function paragraphs(...texts: string[]): string {
  return [...new Set(texts.map((text) => text.trim()).filter(Boolean))]
    .join('\n\n')
    .replace(/`[^`\n]*`|[<*]|!(?=\[)/g, (match) => (match.length > 1 ? match : `\\${match}`));
}

export function textOfHtml(html: string): string {
  let text = '';
  const parser = new Parser({
    onopentagname: (name) => (text += Object.hasOwn(BREAKS, name) ? BREAKS[name] : ''),
    ontext: (piece) => (text += piece),
  });
  parser.end(html);
  return text.replace(/\n{3,}/g, '\n\n').trim();
}

export function linksIn(text: string): string[] {
  return text.match(/https?:\/\/[^\s"'<>]+/g) ?? [];
}

export function oneLine(text: string, limit: number): string {
  const line = text
    .trim()
    .slice(0, limit * 4)
    .replace(/\s+/g, ' ');
  return line.length > limit ? `${line.slice(0, limit - 1)}…` : line;
}
