import { once } from 'node:events';
import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import net from 'node:net';
import { hostname, tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@/domain/errors';

const HEARTBEAT_MS = 2000;

export class FolderInUse extends Refusal {
  constructor(folder: string) {
    super(`Another Glacis is using the data folder ${folder}. Stop it, or choose another with --data.`);
  }
}

/** A socket is the lock, because the system frees it however the process ends. */
async function holdSocket(folder: string): Promise<net.Server> {
  const { dev, ino } = await stat(folder, { bigint: true });
  const name = `glacis-${dev}-${ino}`;
  const systemNames: Partial<Record<NodeJS.Platform, string>> = {
    linux: `\0${name}`,
    win32: `\\\\.\\pipe\\${name}`,
  };
  const address = systemNames[process.platform] ?? path.join(tmpdir(), `${name}.sock`);
  if (!systemNames[process.platform]) {
    // A socket file outlives its process. It is stale if nobody answers.
    const probe = net.connect(address);
    await once(probe, 'connect').catch(() => rm(address, { force: true }));
    probe.destroy();
  }
  const server = net.createServer((socket) => socket.destroy()).listen(address);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new FolderInUse(folder) : error;
  });
  return server.unref();
}

/** A socket does not span containers or machines, so a holder elsewhere is known by a file that it keeps rewriting. */
async function heldElsewhere(file: string): Promise<boolean> {
  const read = (): Promise<string> => readFile(file, 'utf8').catch(() => '');
  const before = await read();
  if (!before || before.startsWith(`${hostname()} `)) return false;
  await sleep(HEARTBEAT_MS * 3);
  return (await read()) !== before;
}

/** Two processes on one embedded database would silently lose data. Resolves to the function that unlocks. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const socket = await holdSocket(folder);
  const file = path.join(folder, 'lock');
  if (await heldElsewhere(file)) {
    socket.close();
    throw new FolderInUse(folder);
  }
  const beat = (): Promise<void> => writeFile(file, `${hostname()} ${process.pid} ${Date.now()}\n`);
  await beat();
  const timer = setInterval(() => beat().catch(() => undefined), HEARTBEAT_MS).unref();
  return async () => {
    clearInterval(timer);
    await rm(file, { force: true });
    await once(socket.close(), 'close');
  };
}
