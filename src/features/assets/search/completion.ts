import { FIELD_NAMES, type FieldName } from '@/domain/asset-query/query';
import { QuerySyntaxError, type Token, tokenise } from '@/domain/asset-query/tokens';

export type Expected = { start: number } & (
  | { kind: 'field' | 'connective' }
  | { kind: 'operator'; field: FieldName }
  /** `typed` lacks the opening quote. */
  | { kind: 'value'; field: FieldName; typed: string }
);

/** The tokens of a query whose last string may still be open. Undefined within a comment, or after a fault. */
function tokensSoFar(text: string): Token[] | undefined {
  // The added bracket is the last token only if the text ends outside any comment.
  for (const ending of ['', "'", '"']) {
    try {
      const tokens = tokenise(`${text}${ending})`);
      return tokens.pop()?.offset === text.length + ending.length ? tokens : undefined;
    } catch (error) {
      if (!(error instanceof QuerySyntaxError)) throw error;
    }
  }
  return undefined;
}

/** What may stand at the end of `text`, and the offset from which it replaces what was typed. */
export function expectedAfter(text: string): Expected | undefined {
  const tokens = tokensSoFar(text);
  if (!tokens) return undefined;
  const last = tokens.at(-1);
  const end = last ? last.offset + last.text.length : 0;
  const isOpen =
    end > text.length || (end === text.length && (last?.type === 'word' || last?.type === 'integer'));
  const start = (isOpen ? tokens.pop()?.offset : undefined) ?? text.length;
  const fieldAt = (index: number): FieldName | undefined =>
    FIELD_NAMES.find((name) => name.toLowerCase() === tokens.at(index)?.text.toLowerCase());

  const previous = tokens.at(-1);
  if (!previous || /^(and|or|\()$/i.test(previous.text)) return { kind: 'field', start };
  if (previous.type === 'operator') {
    const field = fieldAt(-2);
    return field && { kind: 'value', field, start, typed: text.slice(start).replace(/^['"]/, '') };
  }
  const field = fieldAt(-1);
  return field ? { kind: 'operator', field, start } : { kind: 'connective', start };
}
