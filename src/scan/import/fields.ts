// Schemas for the fields of reports. One serves a format's JSON and XML forms, in which a list of one is no list.
import { z } from 'zod';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function has(value: unknown, ...keys: string[]): value is Record<string, unknown> {
  return isRecord(value) && keys.every((key) => key in value);
}

export function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (Array.isArray(value))
    return value
      .filter((item) => !Array.isArray(item))
      .map(textOf)
      .join('\n');
  return isRecord(value) && typeof value['#text'] === 'string' ? value['#text'] : '';
}

/** Any value as text, and empty if it is absent. */
export const text = z.unknown().optional().transform(textOf);

export const required = text.refine((value) => value.trim() !== '', 'it is missing');

function listOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return value == null || (typeof value === 'string' && value.trim() === '') ? [] : [value];
}

/** A list. With `wrapped`, the name that XML gives to each item inside the list's own element. */
export function many<Item>(item: z.ZodType<Item>, wrapped?: string): z.ZodType<Item[]> {
  const unwrap = (value: unknown): unknown => (wrapped && has(value, wrapped) ? value[wrapped] : value);
  return z
    .unknown()
    .optional()
    .transform((value) => listOf(unwrap(value)))
    .pipe(z.array(item));
}

/** An object that may be absent or empty, in which case each of its fields is. */
export function part<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.infer<z.ZodObject<Shape>>> {
  const object: z.ZodType<z.infer<z.ZodObject<Shape>>> = z.object(shape);
  return z
    .unknown()
    .optional()
    .transform((value): unknown => listOf(value)[0] ?? {})
    .pipe(object);
}

export const texts = many(text);
