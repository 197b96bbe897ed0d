// Expressions, and text with {{expressions}} in it, as trees. Nothing is ever handed to JavaScript to run.
import { Refusal } from '@/domain/errors';
import { TEMPLATE_LIMITS } from '../limits';
import { fromBytes } from './values';

export type Expression =
  | { kind: 'literal'; value: number | boolean }
  | { kind: 'text'; text: Text }
  | { kind: 'name'; name: string }
  | { kind: 'list'; operands: Expression[] }
  | { kind: 'call'; name: string; operands: Expression[] }
  | { kind: 'operation'; operator: string; operands: Expression[] };

export interface Placeholder {
  expression: Expression;
  /** As written, with its braces. */
  source: string;
}

export type Text = (string | Placeholder)[];

/** From the loosest to the tightest. */
export const BINARY_OPERATORS = [
  ['??'],
  ['||'],
  ['&&'],
  ['==', '!=', '<', '<=', '>', '>=', '=~', '!~', 'in'],
  ['&', '|', '^'],
  ['<<', '>>'],
  ['+', '-'],
  ['*', '/', '%'],
  ['**'],
];
const LEVELS = new Map(BINARY_OPERATORS.flatMap((level, index) => level.map((one) => [one, index] as const)));
const MAX_TOKENS = 2000;
const MAX_PLACEHOLDERS = 1000;
const TOKEN =
  /\s*(0x[\da-f]+|\d+(?:\.\d+)?|[a-z_]\w*|\[[\w.-]+\]|\{\{|\}\}|\?\?|\|\||&&|[=!<>]=|[=!]~|<<|>>|\*\*|\S|$)/iy;
const ESCAPES: Record<string, string | undefined> = { n: '\n', r: '\r', t: '\t' };
/** The format's own names may hold hyphens, as `{{template-id}}` does. */
const HYPHENATED = /\{\{\s*([a-z_]\w*(?:-[a-z_]\w*)+)\s*\}\}/iy;
const CALL_START = /\{\{\s*[a-z_]\w*\(/iy;

class SyntaxFault {
  constructor(readonly why: string) {}
}

function matchAt(pattern: RegExp, source: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(source);
}

class Parser {
  token = '';
  #tokens = 0;
  #depth: number;

  constructor(
    readonly source: string,
    public at: number,
    depth: number,
  ) {
    this.#depth = depth;
    this.#advance();
  }

  #advance(): void {
    if (++this.#tokens > MAX_TOKENS) throw new SyntaxFault('it is too long');
    const [whole = '', token = ''] = matchAt(TOKEN, this.source, this.at) ?? [];
    [this.token, this.at] = [token, this.at + whole.length];
  }

  #take(token: string): boolean {
    if (this.token !== token) return false;
    this.#advance();
    return true;
  }

  unexpected(): SyntaxFault {
    return new SyntaxFault(this.token ? `"${this.token}" is not expected there` : 'it ends too early');
  }

  #nested(read: () => Expression): Expression {
    if (++this.#depth > TEMPLATE_LIMITS.expressionDepth) throw new SyntaxFault('it is nested too deeply');
    const expression = read();
    this.#depth--;
    return expression;
  }

  expression(): Expression {
    return this.#nested(() => {
      const condition = this.#binary(0);
      if (!this.#take('?')) return condition;
      const ifTrue = this.expression();
      if (!this.#take(':')) throw this.unexpected();
      return { kind: 'operation', operator: '?', operands: [condition, ifTrue, this.expression()] };
    });
  }

  #binary(lowest: number): Expression {
    let left = this.#operand();
    for (;;) {
      const operator = this.token.toLowerCase();
      const level = LEVELS.get(operator) ?? -1;
      if (level < lowest) return left;
      this.#advance();
      left = { kind: 'operation', operator, operands: [left, this.#binary(level + 1)] };
    }
  }

  #list(): Expression[] {
    const items: Expression[] = [];
    while (!this.#take(')')) {
      if (items.length > 0 && !this.#take(',')) throw this.unexpected();
      items.push(this.expression());
    }
    return items;
  }

  #string(quote: string): Expression {
    const { source } = this;
    let text = '';
    for (; source[this.at] !== quote; this.at++) {
      const escaped = source[this.at] === '\\';
      const character = source[escaped ? ++this.at : this.at];
      if (character === undefined) throw new SyntaxFault('a quote is not closed');
      text += escaped ? (ESCAPES[character] ?? character) : character;
    }
    this.at++;
    this.#advance();
    return { kind: 'text', text: parseText(text, this.#depth + 1) };
  }

  #operand(): Expression {
    const { token } = this;
    if (token === '"' || token === "'") return this.#string(token);
    if (!/^([\w(!~-]|\[.|\{\{)/.test(token) || (token !== '-' && LEVELS.has(token))) throw this.unexpected();
    this.#advance();
    if ('!~-'.includes(token))
      return { kind: 'operation', operator: token, operands: [this.#nested(() => this.#operand())] };
    if (token === '{{') {
      const inner = this.expression();
      if (!this.#take('}}')) throw this.unexpected();
      return inner;
    }
    if (token === '(') {
      const operands = this.#list();
      return operands.length === 1 && operands[0] ? operands[0] : { kind: 'list', operands };
    }
    if (/^\d/.test(token) && !Number.isFinite(Number(token))) throw new SyntaxFault('a number is too large');
    if (/^\d/.test(token)) return { kind: 'literal', value: Number(token) };
    if (token === 'true' || token === 'false') return { kind: 'literal', value: token === 'true' };
    if (token.startsWith('[')) return { kind: 'name', name: token.slice(1, -1) };
    return this.#take('(')
      ? { kind: 'call', name: token, operands: this.#list() }
      : { kind: 'name', name: token };
  }
}

function refusalOf(error: unknown, source: string): unknown {
  if (!(error instanceof SyntaxFault)) return error;
  return new Refusal(`The expression "${fromBytes(source.slice(0, 80))}" cannot be read: ${error.why}.`);
}

export function parseExpression(source: string): Expression {
  try {
    const parser = new Parser(source, 0, 0);
    const expression = parser.expression();
    if (parser.token) throw parser.unexpected();
    return expression;
  } catch (error) {
    throw refusalOf(error, source);
  }
}

/** The expression and all within it. */
export function nodesOf(expression: Expression, nodes: Expression[] = []): Expression[] {
  nodes.push(expression);
  if (expression.kind === 'text') for (const inner of expressionsIn(expression.text)) nodesOf(inner, nodes);
  else if ('operands' in expression) for (const operand of expression.operands) nodesOf(operand, nodes);
  return nodes;
}

export function expressionsIn(text: Text): Expression[] {
  return text.flatMap((part) => (typeof part === 'string' ? [] : part.expression));
}

/** Nothing for braces that are meant as they stand, such as `{{7*7}}` or those of JSON. */
function placeholderAt(source: string, start: number, depth: number): Placeholder | undefined {
  const [whole, name] = matchAt(HYPHENATED, source, start) ?? [];
  if (whole && name) return { expression: { kind: 'name', name }, source: whole };
  if (source[start + 2] === '{') return undefined;
  try {
    const parser = new Parser(source, start + 2, depth);
    const expression = parser.expression();
    if (parser.token !== '}}') throw parser.unexpected();
    const isFixed = nodesOf(expression).every(({ kind }) => kind !== 'name' && kind !== 'call');
    return isFixed ? undefined : { expression, source: source.slice(start, parser.at) };
  } catch (error) {
    if (error instanceof SyntaxFault && !matchAt(CALL_START, source, start)) return undefined;
    throw refusalOf(error, source.slice(start));
  }
}

export function parseText(source: string, depth = 0): Text {
  const parts: Text = [];
  let [done, tries] = [0, 0];
  for (let at = source.indexOf('{{'); at >= 0; at = source.indexOf('{{', Math.max(at + 1, done))) {
    if (++tries > MAX_PLACEHOLDERS) throw new Refusal(`A text has over ${MAX_PLACEHOLDERS} placeholders.`);
    const placeholder = placeholderAt(source, at, depth);
    if (!placeholder) continue;
    if (at > done) parts.push(source.slice(done, at));
    parts.push(placeholder);
    done = at + placeholder.source.length;
  }
  if (done < source.length) parts.push(source.slice(done));
  return parts;
}
