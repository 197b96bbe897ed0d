import { rmSync } from 'node:fs';
import { mkdtemp, writeFile } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { MAX_AGENTS_PER_SCAN, type AgentPackage, type AgentTarget } from '@/domain/agent';
import { resolveArguments } from '@/domain/agent-arguments';
import { Refusal } from '@/domain/errors';
import { counted } from '@/domain/wording';
import { buildAgent } from '@/scan/agents/build-process';
import type { PlannedAgent } from '@/scan/plan';
import { warn } from '../output';
import { shareArguments, type GivenArgument } from './flags';
import { readAgentFolder } from './folder';

async function build(folder: string, kind: AgentTarget): Promise<AgentPackage> {
  const { package: agent, log, skipped } = await buildAgent(await readAgentFolder(folder));
  if (!agent) {
    for (const line of log) warn(line);
    throw new Refusal(`The agent in ${folder} does not build.`);
  }
  const { name, targets } = agent.definition;
  if (!targets.includes(kind)) throw new Refusal(`The agent ${name} is for ${targets.join(' and ')} scans.`);
  if (skipped.length > 0)
    warn(
      `${counted(skipped.length, 'template')} of ${name} cannot run. To see why, run: glacis agent test ${folder}`,
    );
  return agent;
}

/** Builds each folder, and keeps the packages in files until the command ends. */
export async function planAgents(
  folders: string[],
  given: GivenArgument[] | undefined,
  kind: AgentTarget,
): Promise<PlannedAgent[]> {
  if (folders.length > MAX_AGENTS_PER_SCAN)
    throw new Refusal(`A scan takes at most ${MAX_AGENTS_PER_SCAN} agents.`);
  const agents: AgentPackage[] = [];
  for (const folder of folders) {
    const agent = await build(folder, kind);
    const { name } = agent.definition;
    if (agents.some(({ definition }) => definition.name === name))
      throw new Refusal(`Two agents are named ${name}.`);
    agents.push(agent);
  }
  const values = shareArguments(
    agents.map(({ definition }) => ({
      name: definition.name,
      argumentNames: definition.arguments.map(({ name }) => name),
    })),
    given,
  );

  const kept = await mkdtemp(path.join(os.tmpdir(), 'glacis-agents-'));
  process.once('exit', () => rmSync(kept, { recursive: true, force: true }));
  return Promise.all(
    agents.map(async (agent, index) => {
      const { definition } = agent;
      const file = path.join(kept, `${definition.name}.json`);
      await writeFile(file, JSON.stringify(agent));
      return {
        key: definition.name,
        path: file,
        arguments: resolveArguments(definition, values[index] ?? {}),
      };
    }),
  );
}
