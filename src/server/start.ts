import { randomBytes } from 'node:crypto';
import { isIPv6, type AddressInfo } from 'node:net';
import { Refusal } from '@/domain/errors';
import type { ServerConfig } from './config';
import type { Platform } from './context';
import { closable, openPlatform, takeFolder, type Closer } from './platform';
import { announcePublicUrl } from './public-url';
import { readSecretKey } from './secrets';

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

/** A server behind a proxy listens on loopback too, so its public address also counts. */
function isLocal({ host, publicUrl }: ServerConfig): boolean {
  const hosts = publicUrl ? [host, new URL(publicUrl).hostname] : [host];
  return hosts.every((name) => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(name));
}

async function assemble(config: ServerConfig, closers: Closer[]): Promise<Omit<RunningServer, 'close'>> {
  await takeFolder(config.dataFolder, closers);
  const secretKey = await readSecretKey(config);
  const [{ platform, lost, startJobs }, { createApp }, { hasAccounts }] = await Promise.all([
    openPlatform(config, secretKey, closers),
    import('./http/app'),
    import('./areas/accounts/account-store'),
  ]);
  platform.setupToken = isLocal(config) ? undefined : randomBytes(24).toString('base64url');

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
  await announcePublicUrl(platform);

  if (config.worker) await startJobs();
  const needsSetup = platform.setupToken !== undefined && !(await hasAccounts(platform));
  const setupUrl = needsSetup ? `${platform.publicUrl}/account/new?setup=${platform.setupToken}` : undefined;
  return { url, setupUrl, platform, lost };
}

export function startServer(config: ServerConfig): Promise<RunningServer> {
  return closable((closers) => assemble(config, closers));
}
