import type { Endpoint, Parameter } from '../site';
import { withoutStrangers } from './harmless';

export const MAX_PARAMETERS = 100;
export const MAX_VALUE_LENGTH = 4096;
/** Stands in where a description gives no usable value. */
export const PLACEHOLDER = 'glacis';

/** An endpoint before it is known which hosts are scanned. */
export interface Operation extends Omit<Endpoint, 'url' | 'foundOn'> {
  /** Its URLs on the hosts of these start URLs. */
  urlsOn(starts: URL[]): string[];
}

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Descriptions are often a little off their standard, so a part of the wrong type is read as an empty one. */
export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

export function isJsonType(mediaType: string): boolean {
  return /^(application\/([\w.*-]+\+)?json|text\/json|\*\/\*)/i.test(mediaType);
}

/** A JSON object or list stands as its JSON text. Anywhere else, a list stands as its first item. */
export function toParameter(name: string, given: unknown, place: Parameter['in']): Parameter {
  const value = (place !== 'json' && Array.isArray(given) ? given[0] : given) ?? PLACEHOLDER;
  const type = Array.isArray(value) ? 'array' : typeof value;
  const text = typeof value === 'object' ? JSON.stringify(value) : String(value);
  const tooLong = { array: '[]', object: '{}' }[type as string] ?? PLACEHOLDER;
  return {
    name,
    value: text.length > MAX_VALUE_LENGTH ? tooLong : withoutStrangers(text),
    in: place,
    ...(place === 'json' && { type }),
  };
}

export function toParameters(values: unknown, place: Parameter['in']): Parameter[] {
  return Object.entries(fieldsOf(values))
    .slice(0, MAX_PARAMETERS)
    .map(([name, value]) => toParameter(name, value, place));
}
