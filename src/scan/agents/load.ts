import { readFile } from 'node:fs/promises';
import type { AgentCheck, AgentPackage, AgentTarget, ArgumentValues } from '@/domain/agent';
import { resolveArguments } from '@/domain/agent-arguments';
import { EVERY_RULE } from '@/domain/coverage';
import { messageOf, Refusal } from '@/domain/errors';
import type { PlannedAgent } from '../plan';
import { TEMPLATE_FORM, type Template } from '../templates/template';
import { digestOfArguments } from './arguments-digest';
import type { TemplateRun } from './run-templates';

/** Stands in coverage for the checks of a package that cannot be read. */
const UNKNOWN_CHECKS: AgentCheck = {
  id: EVERY_RULE,
  title: '',
  risk: 'INFO',
  cwe: [],
  description: '',
  recommendation: '',
};

export interface LoadedAgent {
  key: string;
  checks: AgentCheck[];
  argumentsDigest?: string;
  module?: { agent: AgentPackage; args: ArgumentValues };
  templates?: TemplateRun[];
  /** Why it is not run, or no longer. */
  fault?: string;
}

async function readPackage(path: string): Promise<AgentPackage> {
  try {
    const agent = JSON.parse(await readFile(path, 'utf8')) as AgentPackage;
    if (Number(agent.format) === 1 && agent.definition.checks.length > 0) return agent;
  } catch {
    // The cause would name a path of this machine.
  }
  throw new Refusal('Its package cannot be read. Build the agent again.');
}

/** Gives nothing for an agent that is for other kinds of target. It never throws. */
export async function loadAgent(planned: PlannedAgent, kind: AgentTarget): Promise<LoadedAgent | undefined> {
  const loaded: LoadedAgent = { key: planned.key, checks: [UNKNOWN_CHECKS] };
  try {
    const agent = await readPackage(planned.path);
    const { definition, files } = agent;
    if (!definition.targets.includes(kind)) return undefined;
    loaded.checks = definition.checks;
    const args = resolveArguments(definition, planned.arguments);
    loaded.argumentsDigest = await digestOfArguments(planned.key, args);
    if (definition.module) return { ...loaded, module: { agent, args } };
    const templates =
      agent.ready?.form === TEMPLATE_FORM
        ? (agent.ready.templates as Template[])
        : (await import('./read-templates')).readTemplates(files, definition).templates;
    return {
      ...loaded,
      templates: [...templates.values()].map((template) => ({ template, variables: args })),
    };
  } catch (error) {
    return { ...loaded, fault: `The agent could not start. ${messageOf(error)}` };
  }
}
