// Imported advisories. They belong to the server, and every organisation's scans use them.
import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Generated, Selectable } from 'kysely';
import type { FeedFormat, FeedSummary } from '@/domain/advisory-feed';
import { DAY_MS } from '@/domain/time-zone';
import type { Context } from '../../context';
import type { Json } from '../../db/json';

/** Longer than any scan that was given the copy can run. */
const UNUSED_COPY_MS = DAY_MS;

interface FeedTable {
  id: Generated<number>;
  name: string;
  format: FeedFormat;
  /** The names of the files that it was read from, and their size together. */
  source: string;
  size: number;
  summary: Json<FeedSummary>;
  /** Of `packed`. */
  hash: string;
  packed: Buffer;
  userId: number | null;
  importTime: Date;
}

declare module '../../db/tables' {
  interface Tables {
    advisoryFeed: FeedTable;
  }
}

export type Feed = Omit<Selectable<FeedTable>, 'packed' | 'hash'>;

async function copyOf({ db }: Context, folder: string, id: number, hash: string): Promise<string[]> {
  const now = new Date();
  const known = path.join(folder, hash);
  if (
    await utimes(known, now, now).then(
      () => true,
      () => false,
    )
  )
    return [known];
  // It may have been replaced or removed since it was listed.
  const feed = await db
    .selectFrom('advisoryFeed')
    .select(['hash', 'packed'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!feed) return [];
  const [draft, file] = [path.join(folder, randomUUID()), path.join(folder, feed.hash)];
  await mkdir(folder, { recursive: true });
  await writeFile(draft, feed.packed, { flush: true });
  await rename(draft, file);
  return [file];
}

async function sweepCopies(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const file = path.join(folder, name);
    const used = await stat(file).catch(() => undefined);
    if (used && used.mtimeMs < Date.now() - UNUSED_COPY_MS) await rm(file, { force: true });
  }
}

/** A scan process never touches the database, so each worker keeps a copy of each feed in its data folder. */
export async function feedFiles(context: Context, format: FeedFormat = 'osv'): Promise<string[]> {
  const folder = path.join(context.platform.config.dataFolder, 'feeds');
  const feeds = context.db.selectFrom('advisoryFeed').select(['id', 'hash']).where('format', '=', format);
  const files: string[] = [];
  for (const { id, hash } of await feeds.orderBy('id').execute())
    files.push(...(await copyOf(context, folder, id, hash)));
  await sweepCopies(folder);
  return files;
}
