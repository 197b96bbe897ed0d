import { Refusal } from './errors';

/** One tag of the search box. A name that starts with `!` excludes. */
export interface Filter {
  name: string;
  /** Empty for a flag such as `me`. A date stays as typed, so that a saved `30d` keeps moving. */
  value: string;
}

export interface FilterOption {
  value: string;
  label: string;
}

export const optionsOf = (labels: Record<string, string>): FilterOption[] =>
  Object.entries(labels).map(([value, label]) => ({ value: value.toLowerCase(), label }));

export interface FilterField {
  name: string;
  label: string;
  /** Only `multi-select`, `string` and `ids` hold several values at once. An id is a whole number from 1 up. */
  type: 'ids' | 'multi-select' | 'single-select' | 'string' | 'number' | 'date' | 'flag';
  /** When given, no other value is accepted. */
  options?: readonly FilterOption[];
  /** `!name` is accepted too. */
  excludable?: boolean;
  /** Its value is the rest of the line, even where that looks like another filter. */
  verbatim?: boolean;
}

export const FREE_TEXT = 'search';

export function fieldOf<Field extends FilterField>(
  fields: readonly Field[],
  name: string,
): Field | undefined {
  const bare = name.replace(/^!/, '').toLowerCase();
  return (
    fields.find((field) => field.name.toLowerCase() === bare) ??
    // The panel says "Port", so that is what people type for `service.port`.
    fields.find((field) => field.name.includes('.') && field.label.toLowerCase() === bare)
  );
}

export function valuesOf(filters: readonly Filter[], name: string): string[] {
  return filters.filter((filter) => filter.name === name).map(({ value }) => value);
}

/** The values of a filter as members of an enumeration. */
export function choicesOf<Choice extends string>(
  filters: readonly Filter[],
  name: string,
  choices: readonly Choice[],
): Choice[] {
  const chosen = valuesOf(filters, name).map((value) => value.toLowerCase());
  return choices.filter((choice) => chosen.includes(choice.toLowerCase()));
}

/** The value of a date filter as the API takes it. */
export function dateOf(filters: readonly Filter[], name: string, now: Date): string | undefined {
  const day = resolveDay(valuesOf(filters, name).at(-1) ?? '', now);
  return day && `${day}T00:00:00Z`;
}

/** Reads `2022-04-24`, or a time ago such as `30d`, `1w`, `2month` or `1y`, as a day in UTC. */
export function resolveDay(text: string, now: Date): string | undefined {
  const dayOf = (time: Date): string | undefined => time.toJSON()?.slice(0, 10);
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return dayOf(new Date(text)) === text ? text : undefined;
  const [, digits, unit] = /^(\d{1,3}) ?(d|day|w|week|mo|month|y|year)s?$/.exec(text.toLowerCase()) ?? [];
  if (!unit) return undefined;
  const count = Number(digits);
  const [year, month, day] = [now.getUTCFullYear(), now.getUTCMonth(), now.getUTCDate()];
  if (/^[dw]/.test(unit))
    return dayOf(new Date(Date.UTC(year, month, day - count * (unit[0] === 'w' ? 7 : 1))));
  const earlierMonth = month - count * (unit[0] === 'y' ? 12 : 1);
  const itsLastDay = new Date(Date.UTC(year, earlierMonth + 1, 0)).getUTCDate();
  return dayOf(new Date(Date.UTC(year, earlierMonth, Math.min(day, itsLastDay))));
}

/** The filter in its one spelling, or a `Refusal` that says what the field takes. */
export function checkedFilter(field: FilterField, excluded: boolean, typed: string): Filter {
  if (excluded && !field.excludable) throw new Refusal(`${field.label} cannot be excluded.`);
  const name = excluded ? `!${field.name}` : field.name;
  const value = typed.trim();
  if (field.type === 'flag') return { name, value: '' };
  if (!value) throw new Refusal(`Type a value after "${name}:".`);
  if (field.type === 'date' && !resolveDay(value, new Date(0))) {
    throw new Refusal(
      `${field.label} takes a date such as 2024-04-24, or a time ago such as 30d, 1w, 2month or 1y.`,
    );
  }
  if (field.type === 'number' && !/^-?\d+(\.\d+)?$/.test(value))
    throw new Refusal(`${field.label} takes a number.`);
  if (field.type === 'ids' && !/^[1-9]\d{0,8}$/.test(value))
    throw new Refusal(`${field.label} takes a whole number from 1 up.`);
  if (!field.options) return { name, value };
  const plain = (text: string): string => text.replace(/[\s_-]/g, '').toLowerCase();
  const option = field.options.find((known) => [known.value, known.label].map(plain).includes(plain(value)));
  if (option) return { name, value: option.value };
  throw new Refusal(`${field.label} is one of: ${field.options.map(({ label }) => label).join(', ')}.`);
}

/** Reads what was typed into the search box: `name:value`, `!name:value`, a flag, or else free text. */
export function parseFilter(typed: string, fields: readonly FilterField[]): Filter {
  const text = typed.trim();
  const [head = '', ...rest] = text.split(':');
  const field = fieldOf(fields, head.trim());
  const excluded = text.startsWith('!');
  if (field && (rest.length > 0 || field.type === 'flag'))
    return checkedFilter(field, excluded, rest.join(':'));
  if (excluded && text.length > 1 && fieldOf(fields, FREE_TEXT)?.excludable) {
    return { name: `!${FREE_TEXT}`, value: text.slice(1).trim() };
  }
  return { name: FREE_TEXT, value: text };
}

/** Reads a line of the search box. A new filter starts at each word that excludes or that names a field. */
export function parseFilters(typed: string, fields: readonly FilterField[]): Filter[] {
  const fieldNamedBy = (word: string): FilterField | undefined =>
    word.includes(':') ? fieldOf(fields, word.slice(0, word.indexOf(':'))) : undefined;
  const excludesText = fieldOf(fields, FREE_TEXT)?.excludable;
  const parts: string[] = [];
  for (const word of typed.trim().split(/(?<=\s)(?=\S)/)) {
    const last = parts.at(-1);
    const field = last === undefined ? undefined : fieldNamedBy(last);
    const isVerbatim = field?.name === FREE_TEXT || field?.verbatim;
    const starts = fieldNamedBy(word) ?? (excludesText && /^![^\s=]/.test(word));
    parts.push(last === undefined || (starts && !isVerbatim) ? word : parts.pop() + word);
  }
  return parts.map((part) => parseFilter(part, fields));
}

/** Adds a filter, in place of any that it repeats or contradicts. */
export function withFilter(
  filters: readonly Filter[],
  added: Filter,
  fields: readonly FilterField[],
): Filter[] {
  const field = fieldOf(fields, added.name);
  const holdsSeveral = ['multi-select', 'string', 'ids'].includes(field?.type ?? '');
  const stays = ({ name, value }: Filter): boolean =>
    fieldOf(fields, name) !== field || (holdsSeveral && value !== added.value);
  return [...filters.filter(stays), added];
}

/** The valid filters among pairs from a URL or a saved search. */
export function validFilters(pairs: readonly Filter[], fields: readonly FilterField[]): Filter[] {
  return pairs.reduce<Filter[]>((filters, { name, value }) => {
    const field = fieldOf(fields, name);
    try {
      return field ? withFilter(filters, checkedFilter(field, name.startsWith('!'), value), fields) : filters;
    } catch {
      return filters;
    }
  }, []);
}

export function describeFilter({ name, value }: Filter, fields: readonly FilterField[]): string {
  const shown = fieldOf(fields, name)?.options?.find((option) => option.value === value)?.label ?? value;
  if (name === FREE_TEXT) return value;
  return shown ? `${name}: ${shown}` : name;
}
