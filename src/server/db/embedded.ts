import { execFile, type ExecFileException } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { promisify } from 'node:util';
import { Worker } from 'node:worker_threads';
import type { PGlite } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import pg from 'pg';
import { messageOf, Refusal } from '@/domain/errors';
import { requireRoom } from '../files/disk-room';

interface ProtocolMessage {
  name: string;
  message?: string;
  length: number;
}

export const DATABASE_FOLDER = 'database';

/** Parse, Bind, Describe and Execute need no answer until the Sync, so a query crosses to the thread once. */
const STEPS_BEFORE_SYNC = 'PBDE';

function revive(message: ProtocolMessage): ProtocolMessage {
  if (message.name !== 'error') return message;
  return Object.assign(new pg.DatabaseError(message.message ?? '', message.length, 'error'), message);
}

/** PGlite says little when it fails, so the disk is asked whether it is the cause. */
async function explain(dataFolder: string, error: unknown): Promise<Refusal> {
  const advice = await requireRoom(dataFolder).then(
    () =>
      'If it is damaged, restore the latest file of its backups folder with: glacis restore FILE --replace',
    messageOf,
  );
  return new Refusal(`The embedded database in ${dataFolder} stopped (${messageOf(error)}). ${advice}`);
}

export interface Connection {
  pool: pg.Pool;
  /** Resolves if the database stops for good. Every query then fails. */
  lost?: Promise<Refusal>;
  close(): Promise<void>;
}

const built = (name: string): string => createRequire(import.meta.url).resolve(`#built/${name}.js`);

async function createIfMissing(dataFolder: string, folder: string): Promise<void> {
  // A first start that was killed leaves half a database, which holds nothing yet and would never open.
  const unfinished = `${folder}.unfinished`;
  if (existsSync(unfinished))
    for (const half of [folder, unfinished]) await rm(half, { recursive: true, force: true, maxRetries: 10 });
  if (existsSync(folder)) return;
  await mkdir(unfinished);
  // The process of such a start may still be writing to its own.
  const draft = await mkdtemp(path.join(unfinished, 'draft'));
  // Optimising code that runs once would double the CPU time.
  await promisify(execFile)(process.execPath, ['--liftoff-only', built('database-create'), draft]).catch(
    async (error: ExecFileException & { stderr: string }) => {
      throw await explain(dataFolder, error.stderr.trim() || error);
    },
  );
  await rename(draft, folder);
  await rm(unfinished, { recursive: true });
}

/** PGlite in a worker thread, behind an ordinary pool of one connection. The caller holds the folder's lock. */
export async function openEmbedded(dataFolder: string): Promise<Connection> {
  const folder = path.join(dataFolder, DATABASE_FOLDER);
  await createIfMissing(dataFolder, folder);

  const thread = new Worker(built('database-thread'), { workerData: folder });
  const waiting: ((messages: ProtocolMessage[]) => void)[] = [];
  const held: Uint8Array[] = [];
  thread.on('message', (messages: ProtocolMessage[]) => waiting.shift()?.(messages.map(revive)));
  const exited = new Promise((resolve) => thread.once('exit', resolve));
  const lost = once(thread, 'error').then(([error]) => explain(dataFolder, error));
  let refused: ProtocolMessage[] | undefined;
  void lost.then(({ message }) => {
    refused = [revive({ name: 'error', message, length: 0 }), { name: 'readyForQuery', length: 0 }];
    for (const answer of waiting.splice(0)) answer(refused);
  });

  // The adapter uses only these two members. The version is pinned, and the server tests run through it.
  const remote = {
    waitReady: Promise.resolve(),
    execProtocolStream: (bytes: Uint8Array) =>
      new Promise((resolve) => {
        held.push(new Uint8Array(bytes));
        if (STEPS_BEFORE_SYNC.includes(String.fromCharCode(bytes[0] ?? 0))) return resolve([]);
        if (refused) return resolve(refused);
        waiting.push(resolve);
        thread.postMessage(held.splice(0));
      }),
  };
  const adapter = createPgConfig(remote as unknown as PGlite);
  const pool = new pg.Pool({ ...(adapter as unknown as pg.PoolConfig), max: 1, idleTimeoutMillis: 0 });
  await pool.query(`set time zone 'UTC'; set work_mem = '16MB'`).catch(async (error: unknown) => {
    throw refused ? await lost : error;
  });
  return {
    pool,
    lost,
    async close() {
      await pool.end();
      thread.postMessage('close');
      await exited;
    },
  };
}
