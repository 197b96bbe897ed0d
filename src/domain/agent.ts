// An agent: a team's own checks, as a module or as templates. `src/scan/agents/definition.ts` reads its file.
import type { RiskRating } from './risk';

export const AGENT_FILE = 'agent.yaml';

export const AGENT_TARGETS = ['web', 'network', 'android', 'ios'] as const;
export type AgentTarget = (typeof AGENT_TARGETS)[number];

/** Of an agent. It is part of its findings' identity, and of its address in the portal. */
export const AGENT_NAME = /^(?=.{1,64}$)[a-z][a-z\d]*(?:[-_][a-z\d]+)*$/;

/** Of the files that a build is given. */
export const MAX_AGENT = { files: 5000, fileBytes: 1024 ** 2, bytes: 20 * 1024 ** 2, cases: 1000 };
export const MAX_AGENTS_PER_SCAN = 20;

export const ARGUMENT_TYPES = ['string', 'number', 'boolean'] as const;
export type ArgumentValue = string | number | boolean;
export type ArgumentValues = Record<string, ArgumentValue>;

export interface AgentArgument {
  name: string;
  type: (typeof ARGUMENT_TYPES)[number];
  description: string;
  /** Without one, each scan must give a value. */
  default?: ArgumentValue;
}

/** The knowledge-base entry of one of an agent's checks. */
export interface AgentCheck {
  /** Unique within the agent. A template's is its `id`. */
  id: string;
  title: string;
  risk: RiskRating;
  cwe: number[];
  cvss?: string;
  /** Markdown. */
  description: string;
  recommendation: string;
}

export interface AgentDefinition {
  name: string;
  /** Such as `1.2.0`. */
  version: string;
  description: string;
  targets: AgentTarget[];
  arguments: AgentArgument[];
  /** Of one run of the module: how long it may compute, and how many requests it may send. */
  limits?: { seconds?: number; requests?: number };
  /** The path of the TypeScript module. An agent has this or `templates`. */
  module?: string;
  /** The folder that holds the templates. */
  templates?: string;
  /** In a package, a template agent has one for each template that can run. */
  checks: AgentCheck[];
}

/** An agent's folder: the text of each file by its path, with `/` between folders. */
export type AgentFiles = Record<string, string>;

/** A built agent. It is stored, and handed to a scan, as one JSON file. */
export interface AgentPackage {
  format: 1;
  definition: AgentDefinition;
  /** The modules as JavaScript, or the templates that can run. */
  files: AgentFiles;
  /** The same templates as the engine read them, since reading takes longer than running. */
  ready?: { form: number; templates: unknown[] };
}

export interface SkippedTemplate {
  path: string;
  reason: string;
}

export interface CaseResult {
  path: string;
  name: string;
  passed: boolean;
  /** What differed from the expected result, a sentence each. */
  problems: string[];
}

export interface AgentBuild {
  /** Absent when the build failed. The log says why. */
  package?: AgentPackage;
  /** Present whenever the definition file could be read, even if the build failed later. */
  definition?: AgentDefinition;
  log: string[];
  skipped: SkippedTemplate[];
  cases: CaseResult[];
}

/** Whether a build reads a file. Hidden files, `node_modules` and files of other types are no part of an agent. */
export function isAgentFile(path: string): boolean {
  const hidden = path.split('/').some((part) => part.startsWith('.') || part === 'node_modules');
  return !hidden && /\.(?:ts|js|json|ya?ml|md|txt)$/.test(path);
}

/**
 * The `checkId` of an agent's findings and coverage. It holds no version, so findings keep their identity when the
 * agent changes. As imported findings do, they carry their own title, description and recommendation.
 */
export function agentCheckId(agentKey: string, checkId: string): string {
  return `agent:${agentKey}:${checkId}`;
}

export function parseAgentCheckId(id: string): { agentKey: string; checkId: string } | undefined {
  const [, agentKey, checkId] = /^agent:([^:]+):(.+)$/.exec(id) ?? [];
  return agentKey && checkId ? { agentKey, checkId } : undefined;
}
