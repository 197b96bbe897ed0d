import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { STORE_LIMITS } from '@/domain/agent-store';
import { Crash, Refusal } from '@/domain/errors';
import type { FetchedFolder, GitOrder } from '@/gather/git/fetch-folder';
import { runInProcess } from '../process/parent';

const LIMITS = { seconds: STORE_LIMITS.gitSeconds, megabytes: 1024 };

/** In a child process, since a small pack can expand to any size. */
export async function fetchAgent(order: GitOrder, signal: AbortSignal): Promise<FetchedFolder> {
  const gitdir = await mkdtemp(join(tmpdir(), 'glacis-git-'));
  try {
    for await (const message of runInProcess({ kind: 'fetch', order, gitdir }, { signal, limits: LIMITS }))
      if (message.type === 'fetched') return message.folder;
    throw new Error('The fetch ended without a result.');
  } catch (error) {
    // The repository is at fault, so the operator needs no alert.
    throw error instanceof Crash ? new Refusal(error.message) : error;
  } finally {
    await rm(gitdir, { recursive: true, force: true });
  }
}
