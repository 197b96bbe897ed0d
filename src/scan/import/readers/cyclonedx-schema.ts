// https://cyclonedx.org/docs/latest/json/ and /xml/, with the vulnerability extension that came before 1.4.
import { z } from 'zod';
import { has, many, part, required, text, textOf } from '../fields';

const score = z
  .unknown()
  .optional()
  .transform((value) => textOf(has(value, 'base') ? value.base : value));
const link = z
  .unknown()
  .optional()
  .transform((value) => textOf(has(value, 'url') ? value.url : value));

const vulnerability = z.object({
  id: required,
  '@ref': text,
  source: part({ url: text }),
  references: many(part({ id: text }), 'reference'),
  ratings: many(part({ score, severity: text, method: text, vector: text }), 'rating'),
  cwes: many(text, 'cwe'),
  description: text,
  detail: text,
  recommendation: text,
  recommendations: many(text, 'recommendation'),
  workaround: text,
  advisories: many(link, 'advisory'),
  analysis: part({ state: text, justification: text, detail: text }),
  affects: many(
    z.object({ ref: text, versions: many(part({ version: text, status: text }), 'version') }),
    'target',
  ),
});

const naming = {
  'bom-ref': text,
  '@bom-ref': text,
  type: text,
  '@type': text,
  group: text,
  name: text,
  version: text,
  purl: text,
};

/** Nested components are read a level at a time, so that their depth costs no stack. */
export const components = many(
  z.object({
    ...naming,
    components: z.unknown().optional(),
    vulnerabilities: many(vulnerability, 'vulnerability').optional(),
  }),
  'component',
);

export const bom = z.object({
  metadata: part({ component: part(naming) }),
  components,
  vulnerabilities: many(vulnerability, 'vulnerability').optional(),
});

export type Bom = z.infer<typeof bom>;
export type Component = Bom['components'][number];
export type Vulnerability = z.infer<typeof vulnerability>;
