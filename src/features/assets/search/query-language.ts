import { type editor, type IDisposable, languages, MarkerSeverity, Range } from 'monaco-editor/editor';
import { ASSET_KINDS, NODE_TYPES } from '@/domain/asset';
import { parseAssetQuery } from '@/domain/asset-query/parse';
import { FIELD_NAMES, type FieldName, OPERATORS_OF, QUERY_FIELDS } from '@/domain/asset-query/query';
import { QuerySyntaxError } from '@/domain/asset-query/tokens';
import { OWNERSHIP_TYPES } from '@/domain/ownership';
import { type Expected, expectedAfter } from './completion';

export const LANGUAGE = 'asset-query';

languages.register({ id: LANGUAGE });
languages.setLanguageConfiguration(LANGUAGE, { brackets: [['(', ')']], wordPattern: /[\w.-]+/ });
languages.setMonarchTokensProvider(LANGUAGE, {
  ignoreCase: true,
  tokenizer: {
    root: [
      [/\/\/.*/, 'comment'],
      [/\/\*/, 'comment', '@comment'],
      [/'(\\.|[^'\\])*'?|"(\\.|[^"\\])*"?/, 'string'],
      [/(and|or)\b/, 'keyword'],
      [/(-?\d+|true|false)\b/, 'number'],
      [/[\w.-]+/, 'variable'],
    ],
    comment: [
      [/\*\//, 'comment', '@pop'],
      [/./, 'comment'],
    ],
  },
});

/** Gives the values that the inventory holds for a field. */
export type ValueSource = (field: FieldName, typed: string) => Promise<readonly string[]>;

const FIXED_VALUES: Partial<Record<string, readonly string[]>> = {
  type: [...ASSET_KINDS, 'subdomain', 'ip', ...NODE_TYPES],
  ownership: OWNERSHIP_TYPES.map((type) => type.toLowerCase()),
  boolean: ['true', 'false'],
  date: ['1w', '30d', '6month', '1y'],
};

const OPERATOR_NOTES = {
  '=': 'is',
  '!=': 'is not',
  '~=': 'matches a regular expression',
  '<': 'is less, or earlier',
  '>': 'is more, or later',
};

type Offer = Pick<languages.CompletionItem, 'label' | 'kind' | 'insertText' | 'filterText' | 'command'>;

const { Field, Keyword, Operator, Value } = languages.CompletionItemKind;

/** Choosing it opens the list again, for what comes next. */
function leadingOn(text: string, kind: languages.CompletionItemKind, description?: string): Offer {
  const command = { id: 'editor.action.triggerSuggest', title: 'Suggest' };
  return { label: { label: text, description }, kind, insertText: `${text} `, command };
}

async function offersFor(expected: Expected, typedText: string, valuesOf: ValueSource): Promise<Offer[]> {
  switch (expected.kind) {
    case 'field':
      return FIELD_NAMES.map((name) => leadingOn(name, Field, QUERY_FIELDS[name].description));
    case 'connective':
      return ['AND', 'OR'].map((word) => leadingOn(word, Keyword));
    case 'operator':
      return OPERATORS_OF[QUERY_FIELDS[expected.field].type].map((operator) =>
        leadingOn(operator, Operator, OPERATOR_NOTES[operator]),
      );
    case 'value': {
      const { field, typed } = expected;
      const { type } = QUERY_FIELDS[field];
      const values = FIXED_VALUES[field] ?? FIXED_VALUES[type] ?? (await valuesOf(field, typed));
      const quote = typedText.slice(0, typedText.length - typed.length);
      return values.map((value) => ({
        label: value,
        kind: Value,
        filterText: quote + value,
        insertText: type === 'number' || type === 'boolean' ? value : `'${value.replaceAll("'", "\\'")}'`,
      }));
    }
  }
}

export function offerCompletions(valuesOf: ValueSource): IDisposable {
  return languages.registerCompletionItemProvider(LANGUAGE, {
    triggerCharacters: ["'", '"', '('],
    provideCompletionItems: async (model, position) => {
      const text = model.getValue().slice(0, model.getOffsetAt(position));
      const expected = expectedAfter(text);
      if (!expected) return { suggestions: [] };
      const range = Range.fromPositions(model.getPositionAt(expected.start), position);
      const offers = await offersFor(expected, text.slice(expected.start), valuesOf);
      return {
        incomplete: expected.kind === 'value',
        suggestions: offers.map((offer, index) => ({
          ...offer,
          range,
          sortText: `${index}`.padStart(3, '0'),
        })),
      };
    },
  });
}

/** The query's first fault, if it has one. */
export function markerFor(query: string): editor.IMarkerData | undefined {
  try {
    parseAssetQuery(query, new Date());
    return undefined;
  } catch (error) {
    if (!(error instanceof QuerySyntaxError)) throw error;
    const { message, line, column, length } = error;
    return { ...new Range(line, column, line, column + length), message, severity: MarkerSeverity.Error };
  }
}
