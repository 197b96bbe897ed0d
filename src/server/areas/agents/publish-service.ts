import { agentKeyOf, buildsPath, STORE_LIMITS } from '@/domain/agent-store';
import { Refusal } from '@/domain/errors';
import { someOf } from '@/domain/scan-words';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { json, storable } from '../../db/json';
import type { Page, Paging } from '../../db/paging';
import { requireFeature } from '../../entitlement';
import { deleteFile, keepUpload, Upload } from '../../files/files';
import { enqueue } from '../../queue/jobs';
import { patchAgent, removeAgent } from './agent-store';
import { countUnfinished, findBuild, insertBuild, pageOfBuilds } from './build-store';
import { buildAgentJob, tellOthers } from './events';
import { sealSource, type GitInput, type SealedSource } from './git-source';
import { getEntry, getOwnAgent, type StoreEntry } from './shelf-service';
import type { Agent, StoredBuild } from './tables';
import { readUploads } from './upload';

export interface PublishRequest {
  /** The agent that this must be a version of. */
  agentKey?: string | null;
  files?: Upload[] | null;
  paths?: string[] | null;
  git?: GitInput | null;
}

function queueBuild(
  outer: Context,
  agent: Agent | undefined,
  source: SealedSource | Upload,
): Promise<StoredBuild> {
  return transact(outer, async (context) => {
    if ((await countUnfinished(context)) >= STORE_LIMITS.buildsAtOnce)
      throw new Refusal(
        `${STORE_LIMITS.buildsAtOnce} builds are waiting already. Try again when one has ended.`,
        'TOO_MANY',
      );
    const values =
      source instanceof Upload
        ? { uploadName: storable(source.name), fileId: (await keepUpload(context, source)).id }
        : { git: json(source.git), gitToken: source.gitToken };
    const build = await insertBuild(context, { ...values, agentId: agent?.id });
    const key = agent && agentKeyOf(agent);
    const listing = { title: `Build of ${agent?.name ?? 'an agent'}`, path: buildsPath(key, build.id) };
    await enqueue(context, buildAgentJob, { buildId: build.id }, listing);
    await audit(context, 'agent.build', {
      buildId: build.id,
      key,
      file: build.uploadName,
      address: build.git?.url,
    });
    return build;
  });
}

async function requirePublishing(context: Context): Promise<void> {
  requirePermission(context.access, 'WRITE');
  await requireFeature(context, 'CUSTOM_CHECKS');
}

/** It reads the uploads, and so must not run in a transaction. */
export async function publishAgent(context: Context, request: PublishRequest): Promise<StoredBuild> {
  await requirePublishing(context);
  const { agentKey, git } = request;
  const uploads = request.files ?? [];
  if (git && uploads.length > 0) throw new Refusal('Give either files or a git URL.');
  const agent = agentKey ? await getOwnAgent(context, agentKey) : undefined;
  if (git) return queueBuild(context, agent, await sealSource(context, git, agent));
  const { files } = context.platform;
  const folder = await files.receive([JSON.stringify(await readUploads(uploads, request.paths))]);
  const names = uploads.map(({ name }) => name.slice(0, 100));
  try {
    return await queueBuild(context, agent, new Upload(someOf(names.slice(0, 2), names.length), folder));
  } finally {
    await files.discard(folder);
  }
}

export async function buildAgain(context: Context, key: string): Promise<StoredBuild> {
  await requirePublishing(context);
  const agent = await getOwnAgent(context, key);
  if (!agent.git) throw new Refusal('This agent has no git repository to fetch. Upload its files again.');
  return queueBuild(context, agent, agent);
}

export async function listBuilds(
  context: Context,
  key: string | null | undefined,
  paging: Paging,
): Promise<Page<StoredBuild>> {
  requirePermission(context.access, 'READ');
  return pageOfBuilds(context, key ? (await getOwnAgent(context, key)).id : undefined, paging);
}

export async function getBuild(context: Context, id: number): Promise<StoredBuild> {
  requirePermission(context.access, 'READ');
  const build = await findBuild(context, id);
  if (!build) throw new Refusal('Build not found', 'NOT_FOUND');
  return build;
}

export interface AgentChange {
  isListed?: boolean | null;
  /** Null forgets the repository. */
  git?: GitInput | null;
}

/** What only withdraws needs no plan. */
export function updateAgent(outer: Context, key: string, change: AgentChange): Promise<StoreEntry> {
  requirePermission(outer.access, 'ADMIN');
  return transact(outer, async (context) => {
    const agent = await getOwnAgent(context, key);
    const isListed = change.isListed ?? agent.isListed;
    if (isListed && !agent.isListed) await requireFeature(context, 'CUSTOM_CHECKS');
    let source: SealedSource = change.git === null ? { git: null, gitToken: null } : agent;
    if (change.git) source = await sealSource(context, change.git, agent);
    const { git, gitToken } = source;
    await patchAgent(context, agent.id, { isListed, git: git && json(git), gitToken });
    const about = { key: agentKeyOf(agent) };
    if (agent.isListed && !isListed) await tellOthers(context, agent.id, { ...about, change: 'unlisted' });
    await audit(context, 'agent.update', { ...about, isListed, git, hasToken: gitToken !== null });
    return getEntry(context, key);
  });
}

/** It stops running in every organisation. The findings and tickets that it led to stay. */
export function deleteAgent(outer: Context, key: string): Promise<void> {
  requirePermission(outer.access, 'ADMIN');
  return transact(outer, async (context) => {
    const agent = await getOwnAgent(context, key);
    const about = { key: agentKeyOf(agent) };
    await tellOthers(context, agent.id, { ...about, change: 'deleted' });
    for (const fileId of await removeAgent(context, agent.id)) await deleteFile(context, fileId);
    await audit(context, 'agent.delete', about);
  });
}
