import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import pg from 'pg';
import { Refusal } from '@/domain/errors';
import { batchesOf } from '../db/batches';
import { isNewer } from '../db/migrate';
import { migrations } from '../db/migrations/all';
import type { FileStore } from '../files/file-store';
import {
  bytesOf,
  damaged,
  FORMAT,
  manifestShape,
  NAMES,
  readArchive,
  type Entry,
  type Manifest,
} from './archive';
import { columnsByTable, counters, foreignKeys } from './catalogue';
import type { Tally } from './dump';

const VALUES_PER_INSERT = 10_000;

export interface Destination {
  pool: pg.Pool;
  /** Sees the restored rows, and may refuse before any file is stored. */
  beforeFiles(client: pg.ClientBase): Promise<void>;
  files: FileStore;
  /** Called before the rows are committed, if the backup holds the secret key. */
  keepKey(key: Buffer): Promise<void>;
}

async function parsed<T>(entry: Entry, parse: (bytes: Buffer) => T | Promise<T>): Promise<T> {
  const bytes = await bytesOf(entry);
  try {
    return await parse(bytes);
  } catch {
    throw damaged(`${entry.name} cannot be read`);
  }
}

async function readManifest(entry: Entry): Promise<Manifest> {
  const manifest = await parsed(entry, (bytes) => manifestShape.parse(JSON.parse(String(bytes))));
  if (manifest.format > FORMAT || isNewer(manifest.migrations))
    throw new Refusal(
      `This backup was made by a newer release of Glacis (${manifest.version}). Upgrade to restore it.`,
    );
  return manifest;
}

/** Builds the tables as the backup's release had them, with no rows. The usual migrations follow the restore. */
async function createTables(client: pg.ClientBase, manifest: Manifest): Promise<void> {
  if (Object.keys(await columnsByTable(client)).length > 0)
    throw new Refusal('The database already has tables. Restore into a new, empty one.');
  await client.query(
    'create table kysely_migration (name varchar(255) primary key, timestamp varchar(255) not null)',
  );
  for (const [name, statements] of Object.entries(migrations))
    if (manifest.migrations.includes(name)) await client.query(statements);
  await client.query(`truncate ${Object.keys(manifest.tables).map(pg.escapeIdentifier).join()}`);
}

async function insertPart(
  client: pg.ClientBase,
  table: string,
  columns: string[],
  entry: Entry,
): Promise<number> {
  const rows = await parsed(
    entry,
    async (bytes) => JSON.parse(String(await promisify(gunzip)(bytes))) as unknown[][],
  );
  const into = `${pg.escapeIdentifier(table)} (${columns.map(pg.escapeIdentifier).join()})`;
  for (const batch of batchesOf(rows, Math.floor(VALUES_PER_INSERT / columns.length))) {
    let place = 0;
    const values = batch.map((row) => `(${row.map(() => `$${++place}`).join()})`).join();
    await client.query(`insert into ${into} overriding system value values ${values}`, batch.flat());
  }
  return rows.length;
}

async function storeFile(files: FileStore, hash: string, entry: Entry): Promise<void> {
  const received = await files.receive(entry.content);
  try {
    if (received.hash !== hash) throw damaged(`${entry.name} does not match its checksum`);
    await files.keep(received);
  } finally {
    await files.discard(received);
  }
}

export async function countMissing(client: pg.ClientBase | pg.Pool, files: FileStore): Promise<number> {
  const { rows } = await client.query<{ hash: string }>('select distinct hash from file');
  let missing = 0;
  for (const { hash } of rows) if (!(await files.has(hash))) missing++;
  return missing;
}

async function loadInto(client: pg.ClientBase, to: Destination, file: string): Promise<Tally & Manifest> {
  const entries = readArchive(file);
  const manifest = await readManifest((await entries.next()).value as Entry);
  await createTables(client, manifest);
  // Tables refer to each other in rings, so no order of loading would satisfy the keys.
  const keys = await foreignKeys(client);
  for (const { drop } of keys) await client.query(drop);

  const tally = { rows: 0, files: 0 };
  let secretKey: Buffer | undefined;
  for await (const entry of entries) {
    const [folder, name = ''] = entry.name.split('/');
    if (folder === 'files' && tally.files === 0) await to.beforeFiles(client);
    const columns = folder === 'tables' && manifest.tables[name];
    if (columns) tally.rows += await insertPart(client, name, columns, entry);
    else if (folder === 'files') await storeFile(to.files, name, entry).then(() => tally.files++);
    else if (entry.name === NAMES.key) secretKey = await bytesOf(entry);
    else throw damaged(`${entry.name} does not belong in it`);
  }

  if (tally.files === 0) await to.beforeFiles(client);
  for (const { add } of keys) await client.query(add);
  for (const { key, sequence } of await counters(client))
    if (manifest.counters[key])
      await client.query('select setval($1, $2)', [sequence, manifest.counters[key]]);
  if (secretKey) await to.keepKey(secretKey);
  return { ...manifest, ...tally, missing: await countMissing(client, to.files) };
}

/** Fills an empty database in one transaction, so a backup that turns out damaged leaves it empty. */
export async function load(file: string, to: Destination): Promise<Tally & Manifest> {
  const client = await to.pool.connect();
  try {
    await client.query('begin');
    const loaded = await loadInto(client, to, file);
    await client.query('commit; analyze');
    return loaded;
  } catch (error) {
    await client.query('rollback');
    throw error;
  } finally {
    client.release();
  }
}
