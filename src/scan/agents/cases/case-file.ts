import { z } from 'zod';
import { AGENT_TARGETS } from '@/domain/agent';
import { argumentValue } from '../definition';
import { AGENT_METHODS } from '../wire';
import { readYaml } from '../yaml-file';

export const CASES_FOLDER = 'cases/';

const scalar = z.union([z.string(), z.number(), z.boolean()], 'must be text').transform(String);
const port = z.int().min(1).max(65_535);
const path = z.string().startsWith('/', 'must start with "/"');

const response = {
  path: path.default('/'),
  status: z.int().min(100).max(599).default(200),
  headers: z
    .record(z.string(), z.union([scalar, z.array(scalar)], 'must be text, or a list of it'))
    .default({}),
  body: z.string().default(''),
};
const page = z.strictObject(response);
const objects = z.array(z.looseObject({})).optional();
const texts = z.array(z.string()).optional();

const facts = z.strictObject({
  pages: z.array(page).optional(),
  scripts: z.array(page).optional(),
  services: z.array(z.looseObject({ port, protocol: z.string() })).optional(),
  calls: z.array(z.looseObject({ api: z.string() })).optional(),
  strings: z.array(z.looseObject({ text: z.string() })).optional(),
  ...{ endpoints: objects, technologies: objects, dnsRecords: objects, libraries: objects, urls: objects },
  ...{ components: objects, entitlements: objects, binaries: objects, permissions: texts, files: texts },
  manifest: z.looseObject({}).optional(),
  infoPlist: z.looseObject({}).optional(),
});

const expected = z.preprocess(
  (typed) => (typeof typed === 'string' ? { check: typed } : typed),
  z.strictObject({ check: z.string(), item: scalar.optional(), message: z.string().optional() }),
);

const agentCase = z.strictObject({
  name: z.string().trim().min(1).max(200),
  target: z.enum(AGENT_TARGETS).optional(),
  arguments: z.record(z.string(), argumentValue).default({}),
  facts: facts.default({}),
  http: z
    .array(
      z.strictObject({ ...response, method: z.enum(AGENT_METHODS).optional(), sent: z.string().optional() }),
    )
    .default([]),
  dns: z
    .array(
      z.strictObject({
        name: z.string().optional(),
        type: z.enum(['A', 'AAAA', 'CNAME', 'NS', 'PTR', 'TXT', 'MX']),
        values: z.array(z.string()),
      }),
    )
    .default([]),
  tcp: z
    .array(z.strictObject({ port, banner: z.string().default(''), replies: z.array(z.string()).default([]) }))
    .default([]),
  tls: z
    .strictObject({
      versions: z.array(z.enum(['TLSv1', 'TLSv1.1', 'TLSv1.2', 'TLSv1.3'])).default(['TLSv1.2', 'TLSv1.3']),
      cipher: z.string().default('TLS_AES_128_GCM_SHA256'),
      certificate: z.string().includes('-----BEGIN CERTIFICATE-----', 'must be PEM'),
      trusted: z.boolean().default(true),
    })
    .optional(),
  expect: z.array(expected),
});

export type AgentCase = z.infer<typeof agentCase>;
export type CannedResponse = z.infer<typeof page>;

export function readCases(file: string, text: string): AgentCase[] {
  return readYaml(file, text, z.array(agentCase, 'must be a list of cases'));
}
