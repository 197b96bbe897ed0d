import { RE2JS } from 're2js';
import { messageOf, Refusal } from '../errors';
import { condition, ofAsset } from './condition';
import {
  FIELD_NAMES,
  OPERATORS_OF,
  QUERY_FIELDS,
  QUERY_LIMITS,
  type AssetQuery,
  type FieldName,
  type Operator,
} from './query';
import { QuerySyntaxError, tokenise, unquote, type Token } from './tokens';

interface Term {
  query: AssetQuery;
  /** The field and operator of a plain condition. */
  asks?: string;
}

/** `fingerprint.name = 'nginx' AND fingerprint.version < '1.20'` means one fingerprint, unless a question repeats. */
function conjunction(terms: Term[]): AssetQuery {
  const sourceOf = ({ query, asks }: Term): string | undefined =>
    asks && 'some' in query ? query.some : undefined;
  const all = terms.flatMap((term): AssetQuery[] => {
    const peers = terms.filter((other) => sourceOf(other) === sourceOf(term));
    const distinct = new Set(peers.map(({ asks }) => asks)).size === peers.length;
    if (!('some' in term.query) || !term.asks || peers.length === 1 || !distinct) return [term.query];
    const tests = peers.flatMap(({ query }) => ('some' in query ? [query.meets] : []));
    return term === peers[0] ? [{ some: term.query.some, meets: { all: tests } }] : [];
  });
  return { all };
}

/** Reads the advanced query language. An empty query matches everything. Throws a `QuerySyntaxError`. */
export function parseAssetQuery(text: string, now: Date): AssetQuery {
  if (text.length > QUERY_LIMITS.length)
    throw new QuerySyntaxError(`A query may be at most ${QUERY_LIMITS.length} characters long.`, text, 0);
  const tokens = tokenise(text);
  let position = 0;
  let conditions = 0;
  const peek = (): Token => tokens[position] ?? { type: 'end', text: '', offset: text.trimEnd().length };

  function fail(reason: string, token: Token = peek()): never {
    throw new QuerySyntaxError(reason, text, token.offset, token.text.length || 1);
  }

  function accept(word: string): boolean {
    const found = peek().text.toUpperCase() === word;
    if (found) position++;
    return found;
  }

  function fieldName(): FieldName {
    const token = peek();
    if (token.type !== 'word') fail('Expected a field, such as asset, owner or service.port.');
    return (
      FIELD_NAMES.find((name) => accept(name.toUpperCase())) ?? fail(`There is no field named ${token.text}.`)
    );
  }

  function value(): string {
    const token = peek();
    if (token.type === 'word' && !/^(true|false)$/i.test(token.text)) fail(`Put ${token.text} in quotes.`);
    if (!['word', 'integer', 'string'].includes(token.type))
      fail('Expected a value: a number, true, false, or text in quotes.');
    position++;
    return token.type === 'string' ? unquote(token.text) : token.text;
  }

  function test(): Term {
    if (++conditions > QUERY_LIMITS.conditions)
      fail(`A query may have at most ${QUERY_LIMITS.conditions} conditions.`);
    const field = fieldName();
    const allowed = OPERATORS_OF[QUERY_FIELDS[field].type];
    const operator: Operator =
      allowed.find(accept) ?? fail(`After ${field}, expected one of: ${allowed.join(' ')}`);
    const token = peek();
    const typed = value();
    try {
      const query = ofAsset(field, condition(field, operator === '!=' ? '=' : operator, typed, now));
      if (operator === '~=') RE2JS.compile(typed);
      return operator === '!=' ? { query: { not: query } } : { query, asks: field + operator };
    } catch (error) {
      return fail(
        error instanceof Refusal ? error.message : `Not a regular expression (${messageOf(error)}).`,
        token,
      );
    }
  }

  function term(depth: number): Term {
    if (peek().text !== '(') return test();
    if (depth === QUERY_LIMITS.depth) fail(`Brackets may be nested at most ${QUERY_LIMITS.depth} deep.`);
    position++;
    const query = alternatives(depth + 1);
    return accept(')') ? { query } : fail('Expected AND, OR or a closing bracket.');
  }

  function alternatives(depth: number): AssetQuery {
    const any: AssetQuery[] = [];
    do {
      const terms = [term(depth)];
      while (accept('AND')) terms.push(term(depth));
      any.push(conjunction(terms));
    } while (accept('OR'));
    return any.length === 1 && any[0] ? any[0] : { any };
  }

  if (tokens.length === 0) return { all: [] };
  const query = alternatives(0);
  return peek().type === 'end' ? query : fail('Expected AND or OR.');
}
