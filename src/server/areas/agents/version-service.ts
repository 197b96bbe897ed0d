// From a package that built to a version in the store.
import type { AgentDefinition, SkippedTemplate } from '@/domain/agent';
import { agentKeyOf, RESERVED_WORDS, STORE_LIMITS } from '@/domain/agent-store';
import { Refusal } from '@/domain/errors';
import { audit } from '../../audit';
import type { Context } from '../../context';
import { json, storable } from '../../db/json';
import { keepUpload, type Upload } from '../../files/files';
import { claimPrefix, insertAgent, insertVersion, ownAgents, publishedVersions } from './agent-store';
import { tellOthers } from './events';
import { searchTextOf } from './shelf-service';
import type { Agent } from './tables';

export interface Release {
  definition: AgentDefinition;
  skipped: SkippedTemplate[];
  readme: string;
  packageFile: Upload;
}

async function agentNamed(context: Context, name: string, expectedId: number | null): Promise<Agent> {
  if (RESERVED_WORDS.includes(name))
    throw new Refusal(`"${name}" names a page of the store. Choose another name.`);
  const prefix = await claimPrefix(context);
  const agents = await ownAgents(context);
  const expected = agents.find(({ id }) => id === expectedId);
  if (expected && expected.name !== name)
    throw new Refusal(
      `This is an agent named ${name}, and so no version of ${expected.name}. Publish it as a new agent.`,
    );
  const known = agents.find((one) => one.name === name);
  if (!known && agents.length >= STORE_LIMITS.agents)
    throw new Refusal(`An organisation publishes at most ${STORE_LIMITS.agents} agents. Delete one first.`);
  return known ?? insertAgent(context, { prefix, name });
}

/** Refuses before it stores an agent or a version, so the caller's transaction may go on. `note` is for the build's log. */
export async function release(
  context: Context,
  { definition: { checks, ...outline }, skipped, readme, packageFile }: Release,
  expectedId: number | null,
): Promise<{ agent: Agent; note: string }> {
  const { name, version, description } = outline;
  const agent = await agentNamed(context, name, expectedId);
  const key = agentKeyOf(agent);
  const published = await publishedVersions(context, agent.id);
  const same = published.find((one) => one.version === version);
  if (same?.hash === packageFile.hash)
    return { agent, note: `${key} ${version} is already published with the same code, and stays as it is.` };
  if (same)
    throw new Refusal(
      `Version ${version} is already published, and a version never changes. Raise the version in agent.yaml.`,
    );
  if (published.length >= STORE_LIMITS.versions)
    throw new Refusal(`An agent has at most ${STORE_LIMITS.versions} versions.`);
  await insertVersion(context, {
    agentId: agent.id,
    version,
    rank: version.split('.').map(Number),
    definition: json(outline),
    checkCount: checks.length,
    checks: json(checks),
    skipped: json(skipped),
    readme: storable(readme),
    searchText: searchTextOf(key, description, checks),
    fileId: (await keepUpload(context, packageFile)).id,
  });
  await audit(context, 'agent.publish', { key, version });
  if (agent.isListed) await tellOthers(context, agent.id, { key, change: 'version', version });
  return { agent, note: `Published ${key} ${version}.` };
}
