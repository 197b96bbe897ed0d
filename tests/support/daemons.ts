// Debian's own servers, each thrown away after use.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram, unprivilegedIn } from './programs';
import { freePort } from './server/postgres';

export const sshd = findProgram(['sshd'], ['/usr/sbin']);
export const redisServer = findProgram(['redis-server']);

async function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  const connected = await once(socket, 'connect').catch(() => false);
  socket.destroy();
  return Boolean(connected);
}

/** `prepare` gets a folder and a port, and gives the program's arguments. Root runs it as `nobody`. */
async function startDaemon(program, prepare) {
  const folder = await mkdtemp(path.join(tmpdir(), 'glacis-daemon-'));
  const options = { ...(await unprivilegedIn(folder)), stdio: 'ignore' };
  const port = await freePort();
  const daemon = spawn(program, await prepare({ folder, port, options }), options);
  const exited = once(daemon, 'exit');
  while (!(await isListening(port))) {
    if (daemon.exitCode !== null) throw new Error(`${program} did not start.`);
    await sleep(25);
  }
  return {
    port,
    async stop() {
      daemon.kill();
      await exited;
      await rm(folder, { recursive: true, force: true });
    },
  };
}

export function startSshd(settings = []) {
  return startDaemon(sshd, ({ folder, port, options }) => {
    execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', 'key'], options);
    const all = [`ListenAddress=127.0.0.1:${port}`, `HostKey=${folder}/key`, 'PidFile=none', ...settings];
    return ['-D', '-e', '-f', '/dev/null', ...all.flatMap((setting) => ['-o', setting])];
  });
}

export function startRedis(args = []) {
  return startDaemon(redisServer, ({ port }) => [
    '--bind',
    '127.0.0.1',
    '--port',
    port,
    '--save',
    '',
    ...args,
  ]);
}
