// A process that runs jobs and schedules, and listens nowhere.
import path from 'node:path';
import type { ServerConfig } from './config';
import type { Platform } from './context';
import { FolderInUse } from './files/folder-lock';
import { closable, openPlatform, takeFolder, type Closer } from './platform';
import { followPublicUrl } from './public-url';
import { readSecretKey } from './secrets';

export type WorkerConfig = Omit<ServerConfig, 'host' | 'port' | 'openRegistration' | 'worker'>;

/** Workers on one machine need no flag to keep apart, and a restarted one finds a cache that is already filled. */
async function takeFreeFolder(parent: string, closers: Closer[]): Promise<string> {
  for (let number = 1; ; number++) {
    const folder = path.join(parent, `worker-${number}`);
    try {
      await takeFolder(folder, closers);
      return folder;
    } catch (error) {
      if (!(error instanceof FolderInUse)) throw error;
    }
  }
}

export function startWorker(given: WorkerConfig): Promise<{ platform: Platform; close(): Promise<void> }> {
  return closable(async (closers) => {
    const dataFolder = await takeFreeFolder(given.dataFolder, closers);
    const config = { ...given, dataFolder, host: '', port: 0, openRegistration: false, worker: true };
    const { platform, startJobs } = await openPlatform(config, await readSecretKey(config), closers);
    if (!config.publicUrl) closers.push(await followPublicUrl(platform));
    await startJobs();
    return { platform };
  });
}
