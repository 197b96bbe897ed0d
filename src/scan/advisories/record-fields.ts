// What the readers of OSV and CVE records share.
import { z } from 'zod';
import { Refusal } from '@/domain/errors';

const MAX_QUOTE_LENGTH = 160;
const MAX_QUOTES = 5;

export const listOf = <Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

export const Text = z
  .string()
  .nullish()
  .transform((text) => (text ?? '').replace(/[\s\p{Cc}\p{Surrogate}]+/gu, ' ').trim());

/** A few of the texts, cut short. They are copies, since a slice would keep all of the file in memory. */
export const quoted = (texts: string[]): string[] =>
  texts.slice(0, MAX_QUOTES).map((text) => Buffer.from(text.slice(0, MAX_QUOTE_LENGTH)).toString());

/** Throws a `Refusal` that names the field at fault. */
export function parseRecord<Fields>(schema: z.ZodType<Fields>, value: unknown): Fields {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path = [], message = '' } = result.error.issues[0] ?? {};
  throw new Refusal(`${path.length > 0 ? `${path.join('.')}: ` : ''}${message}.`);
}
