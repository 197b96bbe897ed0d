import { json as readJson } from 'node:stream/consumers';
import type { AgentBuild, AgentFiles } from '@/domain/agent';
import { Refusal } from '@/domain/errors';
import { counted } from '@/domain/wording';
import { buildAgent } from '@/scan/agents/build-process';
import { fetchAgent } from '@/scan/agents/fetch-process';
import type { Context } from '../../context';
import { json, storable } from '../../db/json';
import { requireFeature } from '../../entitlement';
import { deleteFile, getFile, Upload } from '../../files/files';
import type { JobDefinition, JobRun } from '../../queue/definition';
import { decryptSecret } from '../../secrets';
import { ownAgents, patchAgent } from './agent-store';
import { findBuild, patchBuild, pruneBuilds } from './build-store';
import { buildAgentJob } from './events';
import type { StoredBuild } from './tables';
import { release, type Release } from './version-service';

async function sourceOf(run: JobRun, build: StoredBuild): Promise<{ files: AgentFiles; log: string[] }> {
  const { context, signal } = run;
  const { git, gitToken, fileId } = build;
  if (!git) {
    const { hash } = await getFile(context, fileId ?? 0);
    const files = (await readJson(context.platform.files.read(hash))) as AgentFiles;
    return { files, log: [`Read ${counted(Object.keys(files).length, 'file')} from the upload.`] };
  }
  const { allowPrivate, dnsServer, offline } = context.platform.config;
  const token = gitToken ? decryptSecret(context, gitToken) : undefined;
  const { files, commit } = await fetchAgent({ ...git, token, allowPrivate, dnsServer, offline }, signal);
  const log = [`Fetched ${counted(Object.keys(files).length, 'file')} of commit ${commit} from ${git.url}.`];
  await run.transact((inner) => patchBuild(inner, build.id, { commit, log: json(log) }));
  return { files, log };
}

/** The build lets go of its token and its upload. */
async function endBuild(
  context: Context,
  build: StoredBuild,
  lastLine: string,
  failed: boolean,
): Promise<void> {
  const { id, agentId, fileId, log } = build;
  await patchBuild(context, id, {
    status: failed ? 'FAILURE' : 'SUCCESS',
    error: failed ? storable(lastLine) : null,
    log: json(log.at(-1) === lastLine ? log : [...log, lastLine]),
    agentId,
    gitToken: null,
    fileId: null,
    endTime: new Date(),
  });
  if (fileId !== null) await deleteFile(context, fileId);
  await pruneBuilds(context, agentId);
}

/** A build that fails is listed under the agent of its name too. */
async function record(context: Context, build: StoredBuild, built: AgentBuild): Promise<void> {
  const { name, version } = built.definition ?? {};
  const agentId = build.agentId ?? (await ownAgents(context)).find((one) => one.name === name)?.id;
  const results = { log: json(built.log), cases: json(built.cases), skipped: json(built.skipped) };
  await patchBuild(context, build.id, { ...results, agentId, name, version });
}

async function publish(context: Context, buildId: number, made: Release): Promise<void> {
  const build = await findBuild(context, buildId);
  if (!build) throw new Refusal('The agent was deleted while it was being built.');
  const { agent, note } = await release(context, made, build.agentId);
  const { git, gitToken } = build;
  if (git) await patchAgent(context, agent.id, { git: json(git), gitToken });
  await endBuild(context, { ...build, agentId: agent.id }, note, false);
}

function whyFailed({ cases, log }: AgentBuild): string {
  const failed = cases.filter(({ passed }) => !passed).length;
  return failed > 0
    ? `${failed} of ${counted(cases.length, 'case')} failed.`
    : (log.at(-1) ?? 'The build failed.');
}

export const buildJob: JobDefinition<{ buildId: number }> = {
  ...buildAgentJob,
  async run(run, { buildId }) {
    const build = await findBuild(run.context, buildId);
    if (!build || build.endTime) throw new Refusal('This build is over. Publish the agent again.');
    await requireFeature(run.context, 'CUSTOM_CHECKS');
    await run.transact((context) => patchBuild(context, buildId, { status: 'IN_PROGRESS' }));
    run.progress(0.1, 'Reading the files');
    const { files, log } = await sourceOf(run, build);
    run.progress(0.4, 'Building, and running the cases');
    const built = await buildAgent(files, { signal: run.signal });
    await run.transact((context) => record(context, build, { ...built, log: [...log, ...built.log] }));
    if (!built.package) throw new Refusal(whyFailed(built));

    const store = run.context.platform.files;
    const { definition } = built.package;
    const packageFile = new Upload(
      `${definition.name}.json`,
      await store.receive([JSON.stringify(built.package)]),
    );
    const [, readme = ''] = Object.entries(files).find(([path]) => /^readme\.md$/i.test(path)) ?? [];
    try {
      await run.finish((context) =>
        publish(context, buildId, { definition, skipped: built.skipped, readme, packageFile }),
      );
    } finally {
      await store.discard(packageFile);
    }
  },
  async onFailure(context, { buildId }, message) {
    const build = await findBuild(context, buildId);
    if (build && !build.endTime) await endBuild(context, build, message, true);
  },
};
