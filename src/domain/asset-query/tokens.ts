import { Refusal } from '../errors';

/** Lines and columns start at 1. */
export class QuerySyntaxError extends Refusal {
  readonly line: number;
  readonly column: number;

  constructor(
    readonly reason: string,
    text: string,
    offset: number,
    readonly length: number = 1,
  ) {
    const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
    const column = (lines.at(-1)?.length ?? 0) + 1;
    super(`Syntax error: line ${lines.length}, column ${column}: ${reason}`);
    this.line = lines.length;
    this.column = column;
  }
}

export interface Token {
  type: 'word' | 'integer' | 'string' | 'operator' | 'bracket' | 'end';
  text: string;
  offset: number;
}

const TOKEN =
  /\s+|\/\/.*|\/\*[^]*?\*\/|(?<string>'(?:\\[^]|[^'\\])*'|"(?:\\[^]|[^"\\])*")|(?<integer>-?\d+(?![\w.-]))|(?<word>[\w.-]+)|(?<operator>[~!<>=]+)|(?<bracket>[()])/y;

function complaint(rest: string): string {
  if (/^['"]/.test(rest)) return 'This quote is never closed.';
  if (rest.startsWith('/*')) return 'This comment is never closed.';
  if (/^[‘’“”]/.test(rest)) return 'Use straight quotes.';
  return `Unexpected character ${[...rest][0]}`;
}

export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  for (let offset = 0; offset < text.length; offset = TOKEN.lastIndex) {
    TOKEN.lastIndex = offset;
    const match = TOKEN.exec(text);
    if (!match) throw new QuerySyntaxError(complaint(text.slice(offset)), text, offset);
    const type = Object.keys(match.groups ?? {}).find((name) => match.groups?.[name] !== undefined);
    if (type) tokens.push({ type: type as Token['type'], text: match[0], offset });
  }
  return tokens;
}

/** A backslash escapes only the quote, so that a regular expression is written as it stands. */
export function unquote(text: string): string {
  return text.slice(1, -1).replace(/\\([^])/g, (pair, next: string) => (next === text[0] ? next : pair));
}
