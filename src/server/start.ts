import { randomBytes } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { isIPv6, type AddressInfo } from 'node:net';
import { destination, pino, stdTimeFunctions } from 'pino';
import { messageOf, Refusal } from '@/domain/errors';
import { Explorer } from '@/explore/process/parent';
import { serveSnapshots } from './backup/snapshot';
import type { ServerConfig } from './config';
import type { Platform } from './context';
import { openDatabase } from './db/open';
import { refuseNewerFolder } from './db/release-mark';
import { clearIncoming, openFileStore } from './files/file-store';
import { lockFolder } from './files/folder-lock';
import { Foreground } from './foreground';
import { openSecretKey } from './secrets';
import { upgrade } from './storage';

export interface RunningServer {
  /** Where it listens. */
  url: string;
  /** Set while the server has no account, and making one needs this link. */
  setupUrl?: string;
  platform: Platform;
  /** Resolves if the embedded database stops for good. */
  lost?: Promise<Refusal>;
  close(): Promise<void>;
}

type Closer = () => Promise<unknown>;

/** A server behind a proxy listens on loopback too, so its public address also counts. */
function isLocal({ host, publicUrl }: ServerConfig): boolean {
  const hosts = publicUrl ? [host, new URL(publicUrl).hostname] : [host];
  return hosts.every((name) => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(name));
}

async function assemble(config: ServerConfig, closers: Closer[]): Promise<Omit<RunningServer, 'close'>> {
  const log = pino(
    { level: config.logLevel, base: null, timestamp: stdTimeFunctions.isoTime },
    destination(2),
  );
  await mkdir(config.dataFolder, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw new Refusal(`Cannot use ${config.dataFolder} as the data folder: ${messageOf(error)}`);
  });
  await refuseNewerFolder(config.dataFolder);
  closers.push(await lockFolder(config.dataFolder));
  await clearIncoming(config.dataFolder);

  // The database starts in its thread while this one loads the rest of the server.
  const [database, { createApp }, { createJobSystem }, { hasAccounts }, { areas }] = await Promise.all([
    openDatabase(config, log),
    import('./http/app'),
    import('./job-system'),
    import('./areas/accounts/account-store'),
    import('./all-areas'),
  ]);
  closers.push(database.close);
  await upgrade(config, database, log);
  if (!config.databaseUrl) closers.push(await serveSnapshots(database.pool, config.dataFolder, log));

  const { courier, workerFor } = createJobSystem(database.pool, log);
  await courier.start();
  closers.push(() => courier.stop());
  const explorer = new Explorer();
  closers.push(async () => explorer.close());
  const platform: Platform = {
    config: { ...config },
    flags: config,
    log,
    courier,
    explorer,
    db: database.db,
    foreground: config.databaseUrl ? undefined : new Foreground(),
    secretKey: await openSecretKey(config, database.db),
    files: await openFileStore(config),
    publicUrl: config.publicUrl ?? '',
    setupToken: isLocal(config) ? undefined : randomBytes(24).toString('base64url'),
  };

  for (const area of areas) if (area.start) closers.push(await area.start(platform));

  const app = await createApp(platform);
  await app.listen({ host: config.host, port: config.port }).catch((error: NodeJS.ErrnoException) => {
    const cause =
      error.code === 'EADDRINUSE' ? 'the port is in use. Choose another with --port' : error.message;
    throw new Refusal(`Cannot listen on ${config.host}:${config.port}: ${cause}.`);
  });
  closers.push(() => app.close());
  const { port } = app.server.address() as AddressInfo;
  const url = `http://${isIPv6(config.host) ? `[${config.host}]` : config.host}:${port}`;
  platform.publicUrl ||= url;

  if (config.worker) {
    const worker = workerFor(platform);
    closers.push(() => worker.stop());
    await worker.start();
  }
  const needsSetup = platform.setupToken !== undefined && !(await hasAccounts(platform));
  const setupUrl = needsSetup ? `${platform.publicUrl}/account/new?setup=${platform.setupToken}` : undefined;
  return { url, setupUrl, platform, lost: database.lost };
}

export async function startServer(config: ServerConfig): Promise<RunningServer> {
  const closers: Closer[] = [];
  async function close(): Promise<void> {
    for (const closer of closers.splice(0).reverse()) await closer();
  }
  try {
    return { ...(await assemble(config, closers)), close };
  } catch (error) {
    await close();
    throw error;
  }
}
