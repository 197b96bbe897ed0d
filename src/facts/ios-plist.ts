import type { Evidence } from '@/domain/evidence';
import { clipped } from '@/domain/wording';

export type PlistValue = string | number | boolean | null | PlistValue[] | PlistDictionary;
export interface PlistDictionary {
  [key: string]: PlistValue;
}

const MAX_EXCERPT_LINES = 60;
const MAX_EXCERPT_TEXT = 300;

export function isDictionary(value: PlistValue | undefined): value is PlistDictionary {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Like the readers below, it takes a value of the wrong type as absent. */
export function asDictionary(value: PlistValue | undefined): PlistDictionary {
  return isDictionary(value) ? value : {};
}

export function asList(value: PlistValue | undefined): PlistValue[] {
  return Array.isArray(value) ? value : [];
}

export function asText(value: PlistValue | undefined): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

export function asTexts(value: PlistValue | undefined): string[] {
  return asList(value).flatMap((item) => asText(item) ?? []);
}

/** Build settings and app generators write switches as `YES` or `1` as well as `<true/>`. */
export function asSwitch(value: PlistValue | undefined): boolean | undefined {
  if (typeof value === 'boolean') return value;
  const text = asText(value);
  return text === undefined ? undefined : /^(yes|true|1)$/i.test(text);
}

/** Each string of a list, with the keys that lead to it. Positions in arrays are left out, as they shift. */
export function* stringsIn(
  value: PlistValue,
  keys: string[] = [],
): Iterable<{ keys: string[]; text: string }> {
  if (typeof value === 'string') yield { keys, text: value };
  for (const item of asList(value)) yield* stringsIn(item, keys);
  for (const [key, item] of Object.entries(asDictionary(value))) yield* stringsIn(item, [...keys, key]);
}

function element(tag: string, text: string): string {
  const short = clipped(text, MAX_EXCERPT_TEXT);
  return `<${tag}>${short.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('\n', '&#10;')}</${tag}>`;
}

function entryLines(dictionary: PlistDictionary): string[] {
  return Object.entries(dictionary)
    .slice(0, MAX_EXCERPT_LINES)
    .flatMap(([key, value]) => [element('key', key), ...valueLines(value)]);
}

function valueLines(value: PlistValue): string[] {
  const block = (tag: string, lines: string[]): string[] => [
    `<${tag}>`,
    ...lines.slice(0, MAX_EXCERPT_LINES).map((line) => `  ${line}`),
    `</${tag}>`,
  ];
  if (isDictionary(value)) return block('dict', entryLines(value));
  if (Array.isArray(value)) return block('array', value.slice(0, MAX_EXCERPT_LINES).flatMap(valueLines));
  if (typeof value === 'string') return [element('string', value)];
  if (typeof value === 'number')
    return [element(Number.isInteger(value) ? 'integer' : 'real', String(value))];
  return [`<${value}/>`];
}

/** Shows one entry as XML inside the dictionaries that hold it, whatever the form of the file. */
export function plistExcerpt(path: string, keys: string[], value: PlistValue | undefined): Evidence {
  const nested = keys.reduceRight<PlistValue>((inner, key) => ({ [key]: inner }), value ?? null);
  const lines = keys.length > 0 ? entryLines(asDictionary(nested)) : valueLines(nested);
  const depth = Math.max(keys.length - 1, 0);
  const highlight = [...lines.keys()].slice(2 * depth, lines.length - depth);
  return { kind: 'excerpt', path, language: 'xml', text: lines.join('\n'), highlight };
}
