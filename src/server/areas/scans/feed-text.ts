// Look-ups in the server's feeds. Each is read from the worker's copy, so none holds up the database.
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { FeedFormat } from '@/domain/advisory-feed';
import { entriesHolding, entriesOf } from '@/scan/advisories/feed-lines';
import type { Context } from '../../context';
import { feedFiles } from './feed-store';

const MB = 1024 ** 2;

/** By file, whose name is the hash of its content. */
const texts = new LRUCache<string, Buffer>({
  maxSize: 128 * MB,
  sizeCalculation: ({ length }) => length + 1,
  ttl: 60_000,
  ttlAutopurge: true,
  updateAgeOnGet: true,
});

async function collect<Value>(
  context: Context,
  format: FeedFormat,
  pick: (text: Buffer) => Iterable<[string, Value]>,
): Promise<[string, Value][]> {
  const entries: [string, Value][] = [];
  for (const file of await feedFiles(context, format)) {
    const text = texts.get(file) ?? (await promisify(gunzip)(await readFile(file), { chunkSize: MB }));
    texts.set(file, text);
    for (const entry of pick(text)) entries.push(entry);
  }
  return entries;
}

/** What the feeds of a format hold under these keys. A key comes once for each feed that has it. */
export async function feedEntries<Value>(
  context: Context,
  format: FeedFormat,
  keys: readonly string[],
): Promise<[key: string, Value][]> {
  return keys.length === 0 ? [] : collect(context, format, (text) => entriesOf<Value>(text, keys));
}

/** The entries that hold exactly this string anywhere, such as the packages whose advisories have an id. */
export function feedEntriesNaming<Value>(
  context: Context,
  format: FeedFormat,
  id: string,
): Promise<[key: string, Value][]> {
  return collect(context, format, (text) => entriesHolding<Value>(text, JSON.stringify(id)));
}
