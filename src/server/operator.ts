import { existsSync } from 'node:fs';
import path from 'node:path';
import type pg from 'pg';
import { pino } from 'pino';
import { Refusal } from '@/domain/errors';
import { GUEST } from './access';
import { withSnapshotFromServer } from './backup/snapshot';
import { contextFor, type Context, type Platform } from './context';
import { DATABASE_FOLDER } from './db/embedded';
import { appliedMigrations } from './db/migrate';
import { openDatabase } from './db/open';
import { refuseNewerFolder } from './db/release-mark';
import { FolderInUse, lockFolder } from './files/folder-lock';
import { upgrade, type Storage } from './storage';

const log = pino({ level: 'silent' });

async function requireEmbedded(dataFolder: string): Promise<void> {
  if (!existsSync(path.join(dataFolder, DATABASE_FOLDER)))
    throw new Refusal(`There is no database in ${dataFolder}. Give the server's --data or --database-url.`);
  await refuseNewerFolder(dataFolder);
}

export function requireUsed(applied: string[]): void {
  if (applied.length === 0) throw new Refusal('No Glacis server has used this database.');
}

type Connection = Awaited<ReturnType<typeof openDatabase>>;

export async function connected<T>(
  storage: Storage,
  work: (connection: Connection) => Promise<T>,
): Promise<T> {
  const connection = await openDatabase(storage, log);
  return work(connection).finally(connection.close);
}

/** Gives the database to read, as it is. While a server has the embedded one open, that is a copy. */
export async function reading<T>(storage: Storage, work: (pool: pg.Pool) => Promise<T>): Promise<T> {
  const directly = (): Promise<T> => connected(storage, ({ pool }) => work(pool));
  if (storage.databaseUrl) return directly();
  await requireEmbedded(storage.dataFolder);
  const unlock = await lockFolder(storage.dataFolder).catch((error: unknown) =>
    error instanceof FolderInUse ? undefined : Promise.reject(error),
  );
  return unlock ? directly().finally(unlock) : withSnapshotFromServer(storage.dataFolder, work);
}

async function lockEmbedded(folder: string): Promise<() => Promise<void>> {
  await requireEmbedded(folder);
  return lockFolder(folder).catch((error: unknown) => {
    if (!(error instanceof FolderInUse)) throw error;
    throw new Refusal(
      `The embedded database in ${folder} is in use. Stop the server, run this command, then start it again.`,
    );
  });
}

/** Runs work on the database of an installation, with no server. A PostgreSQL may be in use meanwhile. */
export async function asOperator<T>(
  storage: Storage & { publicUrl: string },
  work: (context: Context) => Promise<T>,
): Promise<T> {
  const unlock = storage.databaseUrl ? undefined : await lockEmbedded(storage.dataFolder);
  return connected(storage, async (database) => {
    requireUsed(await appliedMigrations(database.pool));
    await upgrade(storage, database, log);
    // There is no queue and no file store, so the work may only read and write rows.
    return work(contextFor({ db: database.db, log, publicUrl: storage.publicUrl } as Platform, GUEST));
  }).finally(unlock);
}
