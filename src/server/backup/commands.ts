// `glacis backup` and `glacis restore`.
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type pg from 'pg';
import { Refusal } from '@/domain/errors';
import { DATABASE_FOLDER } from '../db/embedded';
import { appliedMigrations, migrate } from '../db/migrate';
import { markRelease, refuseNewerFolder } from '../db/release-mark';
import { lockFolder } from '../files/folder-lock';
import { adoptStore, openFileStore, requireFreeStore, requireOwnStore } from '../files/open-store';
import { connected, reading, requireUsed } from '../operator';
import { requireFittingKey } from '../secrets';
import { keyFileOf, type Storage } from '../storage';
import type { Manifest } from './archive';
import { timeStamp } from './automatic';
import { dump, type Tally } from './dump';
import { load } from './load';

export async function backUp(storage: Storage, file: string, withKey: boolean): Promise<Tally> {
  const keyFile = withKey ? keyFileOf(storage) : undefined;
  if (existsSync(file)) throw new Refusal(`${file} is already there. Choose another name.`);
  if (!existsSync(path.dirname(file))) throw new Refusal(`There is no folder ${path.dirname(file)}.`);
  return reading(storage, async (pool) => {
    requireUsed(await appliedMigrations(pool));
    if (keyFile && !existsSync(keyFile))
      throw new Refusal(
        `There is no ${keyFile}. Give the server's --data or --secret-key-file, or add --no-key.`,
      );
    if (keyFile) await requireFittingKey(pool, keyFile);
    await requireOwnStore(pool, storage);
    return dump({ pool, keyFile, files: await openFileStore(storage) }, file);
  });
}

export interface Restored extends Tally, Pick<Manifest, 'createdTime'> {
  /** Where the embedded database that was replaced now is. */
  setAside?: string;
}

async function fill(file: string, storage: Storage, database: Storage): Promise<Restored> {
  const keyFile = keyFileOf(storage);
  async function keepKey(key: Buffer): Promise<void> {
    const present = await readFile(keyFile, 'utf8').catch(() => undefined);
    if (present === undefined) await writeFile(keyFile, key, { mode: 0o600, flush: true });
    else if (present.trim() !== String(key).trim())
      throw new Refusal(`${keyFile} holds another key than the backup's. Move it away, and restore again.`);
  }
  return connected(database, async ({ pool, db }) => {
    const files = await openFileStore(storage);
    const beforeFiles = (client: pg.ClientBase): Promise<void> => requireFreeStore(client, storage);
    const loaded = await load(file, { pool, keepKey, files, beforeFiles });
    await migrate({ db, pool });
    await adoptStore(pool, storage);
    return loaded;
  });
}

/** The new database is built beside the old, which is set aside only once that has worked. */
async function restoreEmbedded(file: string, storage: Storage, replace: boolean): Promise<Restored> {
  const folder = path.join(storage.dataFolder, DATABASE_FOLDER);
  const setAside = existsSync(folder) ? `${folder}.replaced-${timeStamp()}` : undefined;
  if (setAside && !replace)
    throw new Refusal(
      `${storage.dataFolder} already has a database. Choose another --data, or add --replace.`,
    );
  const draft = await mkdtemp(path.join(storage.dataFolder, 'restoring-'));
  try {
    const restored = await fill(file, storage, { dataFolder: draft });
    if (setAside) await rename(folder, setAside);
    await rm(`${folder}.unfinished`, { recursive: true, force: true });
    await rename(path.join(draft, DATABASE_FOLDER), folder);
    await markRelease(storage.dataFolder);
    return { ...restored, setAside };
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

export async function restore(file: string, storage: Storage, replace: boolean): Promise<Restored> {
  if (!existsSync(file)) throw new Refusal(`There is no file ${file}.`);
  if (replace && storage.databaseUrl)
    throw new Refusal(
      '--replace is for the embedded database. In PostgreSQL, restore into a new, empty database.',
    );
  // Replacing a newer release's database is how an upgrade is undone.
  if (!replace) await refuseNewerFolder(storage.dataFolder);
  await mkdir(storage.dataFolder, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(storage.dataFolder);
  return (
    storage.databaseUrl ? fill(file, storage, storage) : restoreEmbedded(file, storage, replace)
  ).finally(unlock);
}
