import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import net from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';
import { findProgram, unprivilegedIn } from '../programs';

const DEBIAN = '/usr/lib/postgresql';
const debianFolders = existsSync(DEBIAN)
  ? readdirSync(DEBIAN).map((version) => `${DEBIAN}/${version}/bin`)
  : [];
export const initdb = findProgram(['initdb'], debianFolders);

export async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function runSql(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(statement).finally(() => client.end());
}

const THROW_AWAY = ['fsync=off', 'synchronous_commit=off', 'full_page_writes=off', 'max_connections=200'];

/** A PostgreSQL on loopback. `url` and the cheaper `socketUrl` lack only the name of a database. */
export async function startPostgres(settings = THROW_AWAY) {
  const folder = await mkdtemp(path.join(tmpdir(), 'glacis-postgres-'));
  const options = await unprivilegedIn(folder);
  await promisify(execFile)(
    initdb!,
    ['-D', folder, '-U', 'glacis', '-A', 'trust', '-E', 'UTF8', '--locale=C', '-N'],
    options,
  );

  const port = await freePort();
  const all = [
    `port=${port}`,
    'listen_addresses=127.0.0.1',
    `unix_socket_directories=${folder}`,
    ...settings,
  ];
  const args = ['-D', folder, ...all.flatMap((setting) => ['-c', setting])];
  const url = `postgres://glacis@127.0.0.1:${port}/`;
  let server;
  async function start() {
    server = spawn(path.join(path.dirname(initdb!), 'postgres'), args, { ...options, stdio: 'ignore' });
    while (!(await runSql(`${url}postgres`, 'select 1').catch(() => false))) {
      if (server.exitCode !== null) throw new Error('PostgreSQL did not start.');
      await sleep(100);
    }
  }
  await start();
  return {
    url,
    pid: () => server.pid,
    socketUrl: `postgres://glacis@${encodeURIComponent(folder)}:${port}/`,
    /** SIGINT is an orderly shutdown, and SIGQUIT is as good as a crash. */
    async restart(signal, awayMs) {
      server.kill(signal);
      await once(server, 'exit');
      await sleep(awayMs);
      await start();
    },
    async stop() {
      server.kill('SIGQUIT');
      await once(server, 'exit');
      await rm(folder, { recursive: true, force: true });
    },
  };
}
