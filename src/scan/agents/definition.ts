import { z } from 'zod';
import {
  AGENT_FILE,
  AGENT_NAME,
  AGENT_TARGETS,
  ARGUMENT_TYPES,
  type AgentDefinition,
  type AgentFiles,
} from '@/domain/agent';
import { MAX_ARGUMENT_LENGTH } from '@/domain/agent-arguments';
import { Refusal } from '@/domain/errors';
import { RISK_RATINGS } from '@/domain/risk';
import { AGENT_LIMITS } from './limits';
import { readYaml } from './yaml-file';

const MAX_CHECKS = 200;
const MAX_ARGUMENTS = 50;
const NAME_RULE = 'must be up to 64 lower-case letters, digits, "-" and "_", and start with a letter';
const VERSION_RULE = 'must be three numbers, such as 1.0.0';

const text = (length: number): z.ZodString => z.string().trim().min(1).max(length);
const name = z.string().regex(AGENT_NAME, NAME_RULE);
const path = text(200).transform((typed) => typed.replace(/^\.\/(?=.)|\/$/g, ''));

export const argumentValue = z.union([z.string().max(MAX_ARGUMENT_LENGTH), z.number(), z.boolean()], {
  error: `must be a number, true, false or text of at most ${MAX_ARGUMENT_LENGTH} characters`,
});

const argument = z
  .strictObject({
    name: z
      .string()
      .regex(/^[a-z]\w{0,63}$/i, 'must be up to 64 letters, digits and "_", and start with a letter'),
    type: z.enum(ARGUMENT_TYPES).default('string'),
    description: text(500).default(''),
    default: argumentValue.optional(),
  })
  .refine((one) => one.default === undefined || typeof one.default === one.type, {
    path: ['default'],
    error: "must be of the argument's type",
  });

const check = z.strictObject({
  id: name,
  title: text(200),
  risk: z.preprocess(
    (typed) => (typeof typed === 'string' ? typed.toUpperCase() : typed),
    z.enum(RISK_RATINGS),
  ),
  cwe: z.array(z.int().min(1).max(99_999)).max(20).default([]),
  cvss: z
    .string()
    .regex(
      /^CVSS:3\.[01]\/AV:[NALP]\/AC:[LH]\/PR:[NLH]\/UI:[NR]\/S:[UC]\/C:[NLH]\/I:[NLH]\/A:[NLH]$/,
      'must be a CVSS 3.1 base vector',
    )
    .optional(),
  description: text(10_000),
  recommendation: text(10_000),
});

const schema = z
  .strictObject({
    name,
    version: z.string(VERSION_RULE).regex(/^(?:0|[1-9]\d{0,8})(?:\.(?:0|[1-9]\d{0,8})){2}$/, VERSION_RULE),
    description: text(2000),
    targets: z
      .array(z.enum(AGENT_TARGETS))
      .min(1)
      .transform((targets) => [...new Set(targets)]),
    arguments: z.array(argument).max(MAX_ARGUMENTS).default([]),
    limits: z
      .strictObject({
        seconds: z.int().min(1).max(AGENT_LIMITS.seconds.most).optional(),
        requests: z.int().min(0).max(AGENT_LIMITS.requests.most).optional(),
      })
      .optional(),
    module: path.optional(),
    templates: path.optional(),
    checks: z.array(check).max(MAX_CHECKS).default([]),
  })
  .superRefine(({ module, templates, checks, targets, limits, arguments: declared }, context) => {
    const fault = (message: string, ...at: (string | number)[]): void =>
      context.addIssue({ code: 'custom', message, path: at });
    if (!module === !templates) fault('must have either "module" or "templates"');
    else if (module && checks.length === 0) fault('must list what the module can report', 'checks');
    else if (templates && checks.length > 0) fault('must be left out: each template is a check', 'checks');
    if (templates && limits) fault('is only for a module', 'limits');
    if (templates && targets.some((target) => target === 'android' || target === 'ios'))
      fault('may only be web and network, since templates send requests', 'targets');
    for (const [index, { id }] of checks.entries())
      if (checks.findIndex((one) => one.id === id) < index) fault('is used twice', 'checks', index, 'id');
    for (const [index, one] of declared.entries()) {
      if (declared.findIndex((other) => other.name === one.name) < index)
        fault('is used twice', 'arguments', index, 'name');
    }
  });

/** Refuses with a line for each fault. */
export function readDefinition(files: AgentFiles): AgentDefinition {
  const source = files[AGENT_FILE];
  if (source === undefined) throw new Refusal(`There is no ${AGENT_FILE} at the top of the agent's folder.`);
  return readYaml(AGENT_FILE, source, schema);
}
