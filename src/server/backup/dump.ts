// Rows are kept as PostgreSQL's own text for each value, which both databases and every version read alike.
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import pg from 'pg';
import { version } from '../../../package.json';
import type { FileStore } from '../files/file-store';
import { entryOf, FORMAT, NAMES, writeArchive, type Entry, type Manifest } from './archive';
import { columnsByTable, counters } from './catalogue';

const PART_BYTES = 4 * 1024 ** 2;
const PART_ROWS = 5000;
const AS_TEXT = { getTypeParser: () => (text: string) => text } as pg.CustomTypesConfig;

/** Without `files` and `keyFile`, the backup holds the database alone. */
export interface Contents {
  pool: pg.Pool;
  files?: FileStore;
  keyFile?: string;
}

export interface Tally {
  rows: number;
  files: number;
  /** Files that the database names and the store lacks. */
  missing: number;
}

async function manifestOf(client: pg.ClientBase): Promise<Manifest> {
  const applied = await client.query<{ name: string }>('select name from kysely_migration order by name');
  const used = (await counters(client)).flatMap(({ key, value }) => (value ? [[key, value] as const] : []));
  return {
    format: FORMAT,
    version,
    createdTime: new Date().toISOString(),
    migrations: applied.rows.map((row) => row.name),
    tables: await columnsByTable(client),
    counters: Object.fromEntries(used),
  };
}

async function* partsOf(client: pg.ClientBase, name: string, columns: string[]): AsyncGenerator<unknown[]> {
  const [table, quoted] = [pg.escapeIdentifier(name), columns.map(pg.escapeIdentifier)];
  const size = quoted.map((column) => `coalesce(pg_column_size(${column}), 0)`).join(' + ');
  const { rows } = await client.query<{ widest: number | null }>(
    `select max(${size}) as widest from ${table}`,
  );
  const widest = rows[0]?.widest;
  if (widest == null) return;
  const text = `fetch ${Math.min(Math.ceil(PART_BYTES / widest), PART_ROWS)} from part`;
  await client.query(`declare part no scroll cursor for select ${quoted.join()} from ${table}`);
  for (;;) {
    const part = await client.query({ text, rowMode: 'array', types: AS_TEXT });
    if (part.rows.length === 0) break;
    yield part.rows;
  }
  await client.query('close part');
}

/** One snapshot, however long it takes. Returns the size of each file that its rows name. */
async function* databaseEntries(pool: pg.Pool, tally: Tally): AsyncGenerator<Entry, [string, number][]> {
  const client = await pool.connect();
  try {
    await client.query(`begin isolation level repeatable read read only;
      set local datestyle = iso; set local intervalstyle = postgres; set local extra_float_digits = 3`);
    const manifest = await manifestOf(client);
    yield entryOf(NAMES.manifest, Buffer.from(JSON.stringify(manifest)));
    for (const [table, columns] of Object.entries(manifest.tables)) {
      let index = 0;
      for await (const rows of partsOf(client, table, columns)) {
        tally.rows += rows.length;
        yield entryOf(`tables/${table}/${index++}.json.gz`, await promisify(gzip)(JSON.stringify(rows)));
      }
    }
    const text = 'select distinct hash, size::float8 from file';
    return (await client.query<[string, number]>({ text, rowMode: 'array' })).rows;
  } finally {
    await client.query('rollback').finally(() => client.release());
  }
}

async function* fileEntries(
  files: FileStore,
  named: [string, number][],
  tally: Tally,
): AsyncGenerator<Entry> {
  for (const [hash, size] of named) {
    const isStored = await files.has(hash);
    tally[isStored ? 'files' : 'missing']++;
    if (isStored) yield { name: `files/${hash}`, size, content: files.read(hash) };
  }
}

export async function dump({ pool, files, keyFile }: Contents, file: string): Promise<Tally> {
  const tally = { rows: 0, files: 0, missing: 0 };
  async function* entries(): AsyncGenerator<Entry> {
    const named = yield* databaseEntries(pool, tally);
    if (files) yield* fileEntries(files, named, tally);
    if (keyFile) yield entryOf(NAMES.key, await readFile(keyFile));
  }
  await writeArchive(file, entries());
  return tally;
}
