import { fieldOf, type Filter, type FilterField, FREE_TEXT } from '@/domain/filter';

export interface Suggestion {
  /** What the search box holds once this is chosen. */
  text: string;
  label: string;
  note: string;
  /** The text is a whole filter, rather than the start of one. */
  complete: boolean;
}

/** Field names that begin as typed or, after the colon, the values that the field takes. */
export function suggestionsFor(
  typed: string,
  fields: readonly FilterField[],
  used: readonly Filter[],
): Suggestion[] {
  const [, not = '', name = '', colon, value = ''] = /^(!?)([^:]*)(:?)(.*)$/s.exec(typed.trim()) ?? [];
  const allowed = fields.filter((field) => field.name !== FREE_TEXT && (!not || field.excludable));
  const has = (text: string, part: string): boolean => text.toLowerCase().includes(part.trim().toLowerCase());

  if (colon) {
    const field = fieldOf(allowed, name);
    if (!field?.options) return [];
    const isUsed = (option: string): boolean =>
      used.some((filter) => filter.name === not + field.name && filter.value === option);
    const isExact = (label: string): number => Number(label.toLowerCase() === value.trim().toLowerCase());
    return field.options
      .filter((option) => (has(option.label, value) || has(option.value, value)) && !isUsed(option.value))
      .sort((a, b) => isExact(b.label) - isExact(a.label))
      .map((option) => ({
        text: `${not}${field.name}:${option.value}`,
        label: `${not}${field.name}: ${option.label}`,
        note: field.label,
        complete: true,
      }));
  }

  const isSpent = (field: FilterField): boolean =>
    field.type === 'single-select' && used.some((filter) => fieldOf([field], filter.name));
  return allowed
    .filter((field) => (has(field.name, name) || has(field.label, name)) && !isSpent(field))
    .map((field) => {
      const text = `${not}${field.name}${field.type === 'flag' ? '' : ':'}`;
      return { text, label: text, note: field.label, complete: field.type === 'flag' };
    });
}
