import { z } from 'zod';
import { Refusal } from '@/domain/errors';
import { EXCHANGE_PURPOSES } from '@/domain/scan';
import { MAX_SEARCHES } from '../../../text-input';

const text = z
  .string()
  .max(2000)
  .refine((value) => !value.includes('\0'));
const texts = z.array(text).max(MAX_SEARCHES).nullish();

const Filter = z.strictObject({
  folder: text.nullish(),
  searches: texts,
  contents: texts,
  hosts: texts,
  methods: texts,
  statuses: texts,
  contentTypes: texts,
  purposes: z.array(z.enum([...EXCHANGE_PURPOSES, 'capture'])).nullish(),
});

export type HttpFilter = z.infer<typeof Filter>;

export function checkFilter(given: unknown): HttpFilter {
  const { data, error } = Filter.safeParse(given ?? {});
  if (data) return data;
  const [{ path, message } = { path: [], message: '' }] = error.issues;
  throw new Refusal(`The filter is not valid. ${[...path, ''].join(': ')}${message}.`);
}

/** From a URL's query, where it is JSON. */
export function parseFilter(json: unknown): HttpFilter {
  try {
    return checkFilter(json === undefined ? {} : JSON.parse(String(json)));
  } catch (error) {
    throw error instanceof SyntaxError ? new Refusal('The filter is not valid JSON.') : error;
  }
}
