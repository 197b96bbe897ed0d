// Reads an agent's folder from one commit. Nothing is checked out, so no name in the repository reaches the disk.
import fs from 'node:fs';
import git from 'isomorphic-git';
import { AGENT_FILE, isAgentFile, MAX_AGENT, type AgentFiles } from '@/domain/agent';
import type { GitSource } from '@/domain/agent-store';
import { messageOf, Refusal } from '@/domain/errors';
import { decodeText } from '@/formats/text';
import { createGitHttp, type GitAccess } from './http';

const SYMBOLIC_LINK = '120000';

export type GitOrder = GitSource & GitAccess;

export interface FetchedFolder {
  commit: string;
  files: AgentFiles;
}

interface Repository {
  fs: typeof fs;
  gitdir: string;
  cache: object;
}

const isMissing = (error: unknown): boolean =>
  error instanceof git.Errors.NotFoundError || error instanceof git.Errors.ObjectTypeError;

async function fetchCommit(repository: Repository, order: GitOrder): Promise<string> {
  const { url, ref } = order;
  const http = createGitHttp(order);
  try {
    await git.init({ ...repository, bare: true });
    await git.addRemote({ ...repository, remote: 'origin', url });
    const { fetchHead } = await git.fetch({
      ...repository,
      http,
      remoteRef: ref || 'HEAD',
      singleBranch: true,
      depth: 1,
    });
    if (!fetchHead) throw new Refusal('The repository is empty.');
    // This leads from an annotated tag to its commit.
    return (await git.readCommit({ ...repository, oid: fetchHead })).oid;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    // isomorphic-git needs the default branch even when it fetches another.
    if (error instanceof git.Errors.NotFoundError && error.data.what === 'HEAD')
      throw new Refusal("The repository's default branch does not exist. Set one on its server.");
    if (isMissing(error))
      throw new Refusal(
        `The repository has no branch, tag or commit "${ref}". A commit is named by all 40 digits of its id.`,
      );
    // Its message quotes the answer, which may repeat the token.
    if (error instanceof git.Errors.SmartHttpError)
      throw new Refusal(`${url} does not answer as a git repository. Give the address that git clone takes.`);
    const cause = messageOf(error).replaceAll(order.token ?? '\0', '…');
    throw new Refusal(`The repository could not be fetched: ${cause.slice(0, 300)}`);
  } finally {
    await http.close();
  }
}

async function* filesIn(
  repository: Repository,
  oid: string,
  above = '',
): AsyncGenerator<{ path: string; oid: string }> {
  for (const entry of (await git.readTree({ ...repository, oid })).tree) {
    const path = above + entry.path;
    if (entry.type === 'tree' && isAgentFile(`${path}/${AGENT_FILE}`))
      yield* filesIn(repository, entry.oid, `${path}/`);
    else if (entry.type === 'blob' && entry.mode !== SYMBOLIC_LINK && isAgentFile(path))
      yield { path, oid: entry.oid };
  }
}

/** `gitdir` is an empty folder, which the caller removes. */
export async function fetchFolder(order: GitOrder, gitdir: string): Promise<FetchedFolder> {
  const repository = { fs, gitdir, cache: {} };
  const commit = await fetchCommit(repository, order);
  const { folder } = order;
  const top = await git.readTree({ ...repository, oid: commit, filepath: folder }).catch((error: unknown) => {
    throw isMissing(error) ? new Refusal(`Commit ${commit.slice(0, 10)} has no folder ${folder}.`) : error;
  });
  if (!top.tree.some(({ path }) => path === AGENT_FILE))
    throw new Refusal(
      `There is no ${AGENT_FILE} in ${folder || 'the top folder of the repository'}. Name the folder that holds it.`,
    );
  const files: AgentFiles = {};
  let [count, bytes] = [0, 0];
  for await (const { path, oid } of filesIn(repository, top.oid)) {
    const { blob } = await git.readBlob({ ...repository, oid });
    if (++count > MAX_AGENT.files) throw new Refusal(`An agent has at most ${MAX_AGENT.files} files.`);
    if ((bytes += blob.length) > MAX_AGENT.bytes)
      throw new Refusal(`The agent's files are larger than ${MAX_AGENT.bytes / 1024 ** 2} MB in all.`);
    files[path] = decodeText(blob);
  }
  return { commit, files };
}
