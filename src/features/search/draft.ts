import { checkedFilter, type Filter, type FilterField, valuesOf, withFilter } from '@/domain/filter';

/** What a search panel holds before it is applied. */
export interface Draft {
  filters: readonly Filter[];
  /** By field name: text that is typed but not yet checked. */
  texts: Readonly<Record<string, string>>;
}

/** A date or number is edited where it stands. Any other text field collects its values as tags. */
export function editsInPlace({ type }: FilterField): boolean {
  return type === 'date' || type === 'number';
}

export function draftOf(filters: readonly Filter[], fields: readonly FilterField[]): Draft {
  const inPlace = fields.filter(editsInPlace).map(({ name }) => name);
  return {
    filters: filters.filter(({ name }) => !inPlace.includes(name)),
    texts: Object.fromEntries(inPlace.map((name) => [name, valuesOf(filters, name)[0] ?? ''])),
  };
}

function typedValues(draft: Draft, field: FilterField): string[] {
  const text = draft.texts[field.name] ?? '';
  if (field.type === 'ids') return text.split(/[\s,]+/).filter(Boolean);
  // A `string` may be a regular expression, in which a comma is no separator.
  return (field.type === 'multi-select' ? text.split(',') : [text]).filter((value) => value.trim());
}

/** Throws a `Refusal` for the first text that its field does not take. */
export function filtersOf(draft: Draft, fields: readonly FilterField[]): readonly Filter[] {
  return fields
    .flatMap((field) => typedValues(draft, field).map((value) => checkedFilter(field, false, value)))
    .reduce((filters, added) => withFilter(filters, added, fields), draft.filters);
}

export function countIn(draft: Draft, fields: readonly FilterField[]): number {
  const count = (field: FilterField): number =>
    [field.name, `!${field.name}`].flatMap((name) => valuesOf(draft.filters, name)).length +
    typedValues(draft, field).length;
  return fields.reduce((sum, field) => sum + count(field), 0);
}
