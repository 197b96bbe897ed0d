// Where a word stands in a page, as a browser would parse it.
import { tokenizer, tokTypes, type TokenType } from 'acorn';
import type { MarkupContext, Parsed } from '@/facts/web-probes';
import { walkHtml, type HtmlPart } from './replies';

/** Elements whose content is text, or is not live, up to their end tag. */
const ENCLOSING = /^(textarea|title|style|xmp|noscript|noembed|noframes|iframe|template)$/;
const SCRIPT_TYPE = /^(|module|(text|application)\/(x-)?(java|ecma)script)$/i;
const NAVIGATING = /^(a href|area href|iframe src|frame src|form action|(button|input) formaction)$/;

export interface Position {
  context: MarkupContext;
  /** What would end the surrounding comment, element, attribute or string. */
  closer: string;
  inScriptElement?: boolean;
}

function scriptOf(part: HtmlPart): string | undefined {
  if (part.kind === 'text' && part.within.at(-1) === 'script') {
    return SCRIPT_TYPE.test(part.attributes.type?.trim() ?? '') ? part.text : undefined;
  }
  if (part.kind !== 'attribute') return undefined;
  if (/^on[a-z]+$/.test(part.name)) return part.value;
  return isNavigating(part) ? /^\s*javascript:([^]*)/i.exec(part.value)?.[1] : undefined;
}

function isNavigating({ tag, name }: { tag: string; name: string }): boolean {
  return NAVIGATING.test(`${tag} ${name}`);
}

function tokensOf(script: string): { type: TokenType; text: string }[] {
  const tokens = [];
  try {
    for (const { type, start, end } of tokenizer(script, { ecmaVersion: 'latest' })) {
      tokens.push({ type, text: script.slice(start, end) });
    }
  } catch {
    // What stands before a broken token still counts: whoever broke it with a value can mend it with another.
  }
  return tokens;
}

function scriptPositions(script: string, word: string): Position[] {
  return tokensOf(script)
    .filter(({ text }) => text.includes(word))
    .flatMap(({ type, text }): Position[] => {
      if (type === tokTypes.string) return [{ context: 'script', closer: text.charAt(0) }];
      if (type === tokTypes.template) return [{ context: 'script', closer: '`' }];
      return type === tokTypes.name ? [{ context: 'script', closer: '' }] : [];
    });
}

function markupPositions(part: HtmlPart, word: string): Position[] {
  if (part.kind === 'tag') return [];
  if (part.kind === 'attribute') {
    if (part.name.includes(word)) return [{ context: 'attribute', closer: '' }];
    if (!part.value.includes(word)) return [];
    const leads = isNavigating(part) && part.value.trim().startsWith(word);
    return [
      { context: 'attribute', closer: part.quote },
      ...(leads ? [{ context: 'URL', closer: '' } as const] : []),
    ];
  }
  if (!part.text.includes(word)) return [];
  if (part.kind === 'comment') return [{ context: 'comment', closer: '-->' }];
  if (part.within.at(-1) === 'script') return [{ context: 'script', closer: '', inScriptElement: true }];
  const enclosing = part.within.find((tag) => ENCLOSING.test(tag));
  return [{ context: 'text', closer: enclosing ? `</${enclosing}>` : '' }];
}

/** Each distinct kind of position in which a plain word stands. */
export function positionsOf(html: string, word: string): Position[] {
  const found = new Map<string, Position>();
  if (!html.includes(word)) return [];
  walkHtml(html, (part) => {
    const script = scriptOf(part);
    const inScript = script?.includes(word) ? scriptPositions(script, word) : [];
    for (const one of [...inScript, ...markupPositions(part, word)]) found.set(JSON.stringify(one), one);
  });
  return [...found.values()];
}

function callsFor(script: string, proof: string): boolean {
  if (!script.includes(proof)) return false;
  return tokensOf(script).some(
    ({ text }, index, all) => text === proof && all[index - 2]?.type === tokTypes._typeof,
  );
}

function parsedIn(part: HtmlPart, proof: string): Parsed | undefined {
  const around = part.kind === 'text' ? part.within : part.within.slice(0, -1);
  if (around.some((tag) => ENCLOSING.test(tag))) return undefined;
  if (part.kind === 'tag') return part.tag === proof ? 'element' : undefined;
  if (part.kind === 'attribute') {
    if (part.name === `on${proof}`) return 'handler';
    if (isNavigating(part) && part.value.trim().startsWith(`javascript:${proof}`)) return 'script-url';
  }
  if (callsFor(scriptOf(part) ?? '', proof)) return 'code';
  const inScript = part.kind === 'text' && part.within.at(-1) === 'script';
  return inScript && part.text.includes(`</script${proof}`) ? 'script-end-tag' : undefined;
}

/** What the proof word became, if anything but text. */
export function parsedAs(html: string, proof: string): Parsed | undefined {
  const found: Parsed[] = [];
  if (!html.includes(proof)) return undefined;
  walkHtml(html, (part) => {
    const parsed = parsedIn(part, proof);
    if (parsed) found.push(parsed);
  });
  return found.find((parsed) => parsed !== 'element') ?? found[0];
}
