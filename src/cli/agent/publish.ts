import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import { agentPath } from '@/domain/agent-store';
import { Refusal } from '@/domain/errors';
import { examples } from '../options';
import { print, warn } from '../output';
import { findServer, withServerOptions, type Server, type ServerFlags } from '../remote/find-server';
import { call } from '../remote/requests';
import { OUTAGE_MS, query } from '../remote/retries';
import { diskFile } from '../remote/upload';
import { readAgentFolder } from './folder';

const FIRST_POLL_MS = 100;
const SLOWEST_POLL_MS = 2000;
const WAIT_MINUTES = 30;

const PublishMutation = graphql(`
  mutation CliPublishAgent($files: [Upload!], $git: AgentGitInput) {
    publishAgent(files: $files, git: $git) {
      build {
        id
      }
    }
  }
`);

const BuildQuery = graphql(`
  query CliAgentBuild($agentBuildId: Int!) {
    agentBuild(agentBuildId: $agentBuildId) {
      status
      agentKey
      version
      path
      error
      log
    }
  }
`);

const EnableMutation = graphql(`
  mutation CliEnableAgent($agentKey: String!) {
    enableAgent(agentKey: $agentKey, version: "latest") {
      __typename
    }
  }
`);

interface PublishFlags extends ServerFlags {
  git?: string;
  ref?: string;
  enable?: true;
}

async function upload(server: Server, folder: string): Promise<ResultOf<typeof PublishMutation>> {
  const files = await readAgentFolder(folder);
  const zip = new (await import('yazl')).ZipFile();
  for (const [own, text] of Object.entries(files)) zip.addBuffer(Buffer.from(text), own);
  zip.end();
  const kept = await mkdtemp(path.join(os.tmpdir(), 'glacis-agent-'));
  try {
    const file = path.join(kept, `${path.basename(path.resolve(folder))}.zip`);
    await pipeline(zip.outputStream, createWriteStream(file));
    return await call(server, PublishMutation, { files: [await diskFile(file)] });
  } finally {
    await rm(kept, { recursive: true, force: true });
  }
}

async function awaitBuild(
  server: Server,
  agentBuildId: number,
): Promise<ResultOf<typeof BuildQuery>['agentBuild']> {
  const end = performance.now() + WAIT_MINUTES * 60_000;
  for (let pause = FIRST_POLL_MS; ; pause = Math.min(pause * 1.3, SLOWEST_POLL_MS)) {
    const { agentBuild: build } = await query(server, BuildQuery, { agentBuildId }, OUTAGE_MS);
    if (build.status !== 'NOT_STARTED' && build.status !== 'IN_PROGRESS') return build;
    if (performance.now() > end)
      throw new Refusal(
        `The build did not finish in ${WAIT_MINUTES} minutes. It goes on at ${server.url}${build.path}`,
      );
    await sleep(pause);
  }
}

async function publish(folder: string | undefined, flags: PublishFlags): Promise<void> {
  const { git: url, ref } = flags;
  if (ref !== undefined && url === undefined) throw new Refusal('--ref needs --git.');
  const server = await findServer(flags);
  const { publishAgent } = await (url === undefined
    ? upload(server, folder ?? '.')
    : call(server, PublishMutation, {
        git: { url, ref, folder, token: process.env.GLACIS_GIT_TOKEN || undefined },
      }));
  const {
    status,
    agentKey,
    version,
    error,
    log,
    path: page,
  } = await awaitBuild(server, publishAgent.build.id);

  for (const line of log) warn(line);
  if (status !== 'SUCCESS' || !agentKey) {
    if (error && !log.includes(error)) warn(error);
    warn(`Nothing was published. The build is at ${server.url}${page}`);
    process.exitCode = 1;
    return;
  }
  print([`Published ${agentKey} ${version}: ${server.url}${agentPath(agentKey)}`]);
  if (!flags.enable) return;
  await query(server, EnableMutation, { agentKey }).catch((error: unknown) => {
    warn(
      'It is published, but --enable failed. An admin can enable it, and give its arguments, on that page.',
    );
    throw error;
  });
  print(["It is enabled for the organisation's scans."]);
}

export function definePublish(command: Command): void {
  withServerOptions(command)
    .description("Have a server build an agent, and add it to the organisation's store")
    .argument('[folder]', "the agent's folder: by default this one, or with --git the repository's top")
    .option('--git <url>', 'have the server fetch this repository; a token is read from GLACIS_GIT_TOKEN')
    .option('--ref <name>', 'with --git: a branch, a tag or a whole commit id')
    .option('--enable', "also enable it for the organisation's scans")
    .addHelpText(
      'after',
      examples(
        'glacis agent publish status-page --enable',
        'glacis agent publish agents/status-page --git https://git.example.com/security.git --ref v1.2.0',
      ),
    )
    .action(publish);
}
