// What a module hands to the API. None of it is trusted.
import { z } from 'zod';
import { CONFIDENCES } from '@/domain/finding';
import { Misconduct } from './sandbox/sandbox';
import { faultsOf, WORDING } from './faults';

const name = z.string().min(1).max(300);

export const REQUEST = z.strictObject({
  url: z.string().max(8192),
  method: z.string().max(20).toUpperCase().optional(),
  headers: z.record(z.string().regex(/^[\w!#$%&'*+.^`|~-]{1,100}$/), z.string().max(8192)).optional(),
  body: z
    .string()
    .max(1024 ** 2)
    .optional(),
  anonymous: z.boolean().optional(),
});

const finding = {
  check: name,
  message: z.string().trim().min(1),
  item: name.optional(),
  confidence: z.enum(CONFIDENCES).optional(),
  response: z.int().min(0, 'must be one that the API gave').optional(),
  excerpt: z.string().optional(),
};

const app = z.strictObject({
  ...finding,
  file: name.optional(),
  component: name.optional(),
  className: name.optional(),
  method: name.optional(),
});

export const FINDINGS = {
  web: z.strictObject({ ...finding, url: z.string().max(8192).optional() }),
  network: z.strictObject({ ...finding, port: z.int().min(1).max(65_535).optional() }),
  android: app,
  ios: app,
};

export type Reported = z.infer<typeof FINDINGS.web> & z.infer<typeof FINDINGS.network> & z.infer<typeof app>;

export const QUESTION = z.object({ name, args: z.array(z.unknown()) });
export const ITEM = z.object({ name, index: z.int().min(0) });

export function checkedValue<Value>(called: string, schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value, { error: WORDING });
  if (result.success) return result.data;
  const [{ key = 'the argument', message } = { message: 'is not valid' }] = faultsOf(result.error);
  throw new Misconduct(`It called ${called}() wrongly: ${key} ${message}.`);
}
