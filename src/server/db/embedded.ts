import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import type { PGlite } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import pg from 'pg';

interface ProtocolMessage {
  name: string;
  message?: string;
  length: number;
}

/** Parse, Bind, Describe and Execute need no answer until the Sync, so a query crosses to the thread once. */
const STEPS_BEFORE_SYNC = 'PBDE';

function revive(message: ProtocolMessage): ProtocolMessage {
  if (message.name !== 'error') return message;
  return Object.assign(new pg.DatabaseError(message.message ?? '', message.length, 'error'), message);
}

/** PGlite in a worker thread, behind an ordinary pool of one connection. The caller holds the folder's lock. */
export async function openEmbedded(dataFolder: string): Promise<{ pool: pg.Pool; close(): Promise<void> }> {
  const folder = path.join(dataFolder, 'database');
  // A first start that was killed leaves half a database, which holds nothing yet and would never open.
  const unfinished = path.join(dataFolder, 'database.unfinished');
  if (existsSync(unfinished)) await rm(folder, { recursive: true, force: true });
  if (!existsSync(folder)) await writeFile(unfinished, '');

  const thread = new Worker(createRequire(import.meta.url).resolve('#built/database-thread.js'), {
    workerData: folder,
  });
  const waiting: ((messages: ProtocolMessage[]) => void)[] = [];
  const held: Uint8Array[] = [];
  thread.on('message', (messages: ProtocolMessage[]) => waiting.shift()?.(messages.map(revive)));

  // The adapter uses only these two members. The version is pinned, and the server tests run through it.
  const remote = {
    waitReady: Promise.resolve(),
    execProtocolStream: (bytes: Uint8Array) =>
      new Promise((resolve) => {
        held.push(new Uint8Array(bytes));
        if (STEPS_BEFORE_SYNC.includes(String.fromCharCode(bytes[0] ?? 0))) return resolve([]);
        waiting.push(resolve);
        thread.postMessage(held.splice(0));
      }),
  };
  const adapter = createPgConfig(remote as unknown as PGlite);
  const pool = new pg.Pool({ ...(adapter as unknown as pg.PoolConfig), max: 1, idleTimeoutMillis: 0 });
  await pool.query(`set time zone 'UTC'; set work_mem = '16MB'`);
  await rm(unfinished, { force: true });
  return {
    pool,
    async close() {
      await pool.end();
      thread.postMessage('close');
      await once(thread, 'exit');
    },
  };
}
