// What a server and a worker both start with.
import { mkdir } from 'node:fs/promises';
import { destination, pino, stdTimeFunctions } from 'pino';
import { messageOf, Refusal } from '@/domain/errors';
import { Explorer } from '@/explore/process/parent';
import { serveSnapshots } from './backup/snapshot';
import type { ServerConfig } from './config';
import type { Platform } from './context';
import { openDatabase } from './db/open';
import { refuseNewerFolder } from './db/release-mark';
import { lockFolder } from './files/folder-lock';
import { clearIncoming } from './files/incoming';
import { adoptStore, openFileStore, refuseOnSetback, requireOwnStore } from './files/open-store';
import { Foreground } from './foreground';
import { connectionName, inTurnWithPeers, requireLikePeers } from './peers';
import { admitSecretKey } from './secrets';
import { upgrade } from './storage';

export type Closer = () => Promise<unknown>;

/** Whatever `assemble` has opened is closed again, last first, on `close` or if it fails. */
export async function closable<T>(
  assemble: (closers: Closer[]) => Promise<T>,
): Promise<T & { close(): Promise<void> }> {
  const closers: Closer[] = [];
  async function close(): Promise<void> {
    for (const closer of closers.splice(0).reverse()) await closer();
  }
  try {
    return { ...(await assemble(closers)), close };
  } catch (error) {
    await close();
    return refuseOnSetback(error);
  }
}

export async function takeFolder(dataFolder: string, closers: Closer[]): Promise<void> {
  await mkdir(dataFolder, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw new Refusal(`Cannot use ${dataFolder} as the data folder: ${messageOf(error)}`);
  });
  await refuseNewerFolder(dataFolder);
  closers.push(await lockFolder(dataFolder));
  await clearIncoming(dataFolder);
}

interface OpenPlatform {
  platform: Platform;
  /** Resolves if the embedded database stops for good. */
  lost?: Promise<Refusal>;
  /** Call it once the public URL is known. */
  startJobs(): Promise<void>;
}

/** The caller has taken the data folder. */
export async function openPlatform(
  config: ServerConfig,
  secretKey: Buffer,
  closers: Closer[],
): Promise<OpenPlatform> {
  const log = pino(
    { level: config.logLevel, base: null, timestamp: stdTimeFunctions.isoTime },
    destination(2),
  );
  const name = connectionName(config, secretKey);
  // The database starts in its thread while this one loads the rest of the server.
  const [database, { createJobSystem }, { areas }] = await Promise.all([
    openDatabase(config, log, name),
    import('./job-system'),
    import('./all-areas'),
  ]);
  const { db, pool, lost } = database;
  closers.push(database.close);
  if (config.databaseUrl) await requireLikePeers(pool, config, name);
  await upgrade(config, database, log);
  if (!config.databaseUrl) closers.push(await serveSnapshots(pool, config.dataFolder, log));

  const { courier, workerFor } = createJobSystem(pool, log);
  async function join(): Promise<void> {
    await requireOwnStore(pool, config);
    await admitSecretKey(config, db, secretKey);
    await adoptStore(pool, config);
    await courier.start();
    closers.push(() => courier.stop());
  }
  await (config.databaseUrl ? inTurnWithPeers(pool, join) : join());

  const explorer = new Explorer();
  closers.push(async () => explorer.close());
  const platform: Platform = {
    config: { ...config },
    flags: config,
    log,
    courier,
    explorer,
    db,
    foreground: config.databaseUrl ? undefined : new Foreground(),
    secretKey,
    files: await openFileStore(config),
    publicUrl: config.publicUrl ?? '',
  };
  for (const area of areas) if (area.start) closers.push(await area.start(platform));

  async function startJobs(): Promise<void> {
    const worker = workerFor(platform);
    closers.push(() => worker.stop());
    await worker.start();
  }
  return { platform, lost, startJobs };
}
