// The embedded database has one connection, which a dump would hold for long. Copying its folder is quick, so the
// server does only that, and the dump reads the copy.
import { randomUUID } from 'node:crypto';
import { constants, existsSync } from 'node:fs';
import { cp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import type { Logger } from 'pino';
import { messageOf, Refusal } from '@/domain/errors';
import { DATABASE_FOLDER, openEmbedded } from '../db/embedded';
import { requireRoom } from '../files/disk-room';

const PREFIX = 'snapshot-';
const POLL_MS = 1000;
const ANSWER_MS = 60_000;
const COPY_MS = 1_800_000;

const newFolder = (dataFolder: string): string => path.join(dataFolder, PREFIX + randomUUID());
const remove = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true });

async function copyDatabase(pool: pg.Pool, dataFolder: string, folder: string): Promise<void> {
  const client = await pool.connect();
  const draft = `${folder}.part`;
  try {
    await client.query('checkpoint');
    const { rows } = await client.query<{ size: number }>(
      'select pg_database_size(current_database())::float8 + (select sum(size) from pg_ls_waldir())::float8 as size',
    );
    await requireRoom(dataFolder, rows[0]?.size);
    await cp(path.join(dataFolder, DATABASE_FOLDER), path.join(draft, DATABASE_FOLDER), {
      recursive: true,
      mode: constants.COPYFILE_FICLONE,
    });
    await rename(draft, folder);
  } finally {
    client.release();
    await remove(draft);
  }
}

async function usingCopy<T>(folder: string, work: (pool: pg.Pool) => Promise<T>): Promise<T> {
  try {
    const copy = await openEmbedded(folder);
    return await work(copy.pool).finally(copy.close);
  } finally {
    await remove(folder);
  }
}

/** For the process that has the database open. */
export async function withSnapshot<T>(
  pool: pg.Pool,
  dataFolder: string,
  work: (copy: pg.Pool) => Promise<T>,
): Promise<T> {
  const folder = newFolder(dataFolder);
  await copyDatabase(pool, dataFolder, folder);
  return usingCopy(folder, work);
}

async function waitFor(isDone: () => boolean, milliseconds: number): Promise<void> {
  for (const end = Date.now() + milliseconds; !isDone(); await sleep(100))
    if (Date.now() > end)
      throw new Refusal(
        'The process that uses the data folder made no copy of its database. If it runs on PostgreSQL, give its --database-url.',
      );
}

/** For another process. It asks with a file, so whoever may write to the data folder may ask, from any container. */
export async function withSnapshotFromServer<T>(
  dataFolder: string,
  work: (copy: pg.Pool) => Promise<T>,
): Promise<T> {
  const folder = newFolder(dataFolder);
  const [wanted, failed] = [`${folder}.wanted`, `${folder}.failed`];
  try {
    await writeFile(wanted, '');
    await waitFor(() => !existsSync(wanted), ANSWER_MS);
    await waitFor(() => existsSync(folder) || existsSync(failed), COPY_MS);
    if (!existsSync(folder))
      throw new Refusal(`The server could not copy its database. ${await readFile(failed, 'utf8')}`.trim());
    return await usingCopy(folder, work);
  } finally {
    await Promise.all([wanted, failed].map(remove));
  }
}

/** Answers `withSnapshotFromServer`, after clearing what an earlier process left. Resolves to what ends it. */
export async function serveSnapshots(
  pool: pg.Pool,
  dataFolder: string,
  log: Logger,
): Promise<() => Promise<void>> {
  const listed = async (): Promise<string[]> =>
    (await readdir(dataFolder))
      .filter((name) => name.startsWith(PREFIX))
      .map((name) => path.join(dataFolder, name));
  for (const leftover of await listed()) if (!leftover.endsWith('.wanted')) await remove(leftover);

  async function answer(): Promise<void> {
    for (const wanted of (await listed()).filter((name) => name.endsWith('.wanted'))) {
      const folder = wanted.slice(0, -'.wanted'.length);
      await remove(wanted);
      await copyDatabase(pool, dataFolder, folder).catch((error: unknown) =>
        writeFile(`${folder}.failed`, messageOf(error)),
      );
    }
  }
  const ending = new AbortController();
  async function watch(): Promise<void> {
    while (await sleep(POLL_MS, true, { signal: ending.signal }).catch(() => false))
      await answer().catch((err: unknown) => log.warn({ err }, 'Could not copy the database for a backup'));
  }
  const watching = watch();
  return () => {
    ending.abort();
    return watching;
  };
}
