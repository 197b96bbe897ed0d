import DataLoader from 'dataloader';
import type { Context } from '../context';

type Fetch<Key, Row> = (context: Context, keys: Key[]) => Promise<Row[]>;

/** Gathers a request's look-ups by key into one query, so that a page costs the same however many rows it has. */
export function batchMany<Key, Row>(
  fetch: Fetch<Key, Row>,
  keyOf: (row: Row) => Key,
): (context: Context, key: Key) => Promise<Row[]> {
  const loaders = new WeakMap<Context, DataLoader<Key, Row[]>>();
  async function load(context: Context, keys: readonly Key[]): Promise<Row[][]> {
    const groups = new Map(keys.map((key): [Key, Row[]] => [key, []]));
    for (const row of await fetch(context, [...groups.keys()])) groups.get(keyOf(row))?.push(row);
    return keys.map((key) => groups.get(key) ?? []);
  }
  return (context, key) => {
    // Nothing is cached: a later mutation of the same request may change the rows.
    const loader = loaders.get(context) ?? new DataLoader((keys) => load(context, keys), { cache: false });
    loaders.set(context, loader);
    return loader.load(key);
  };
}

export function batchOne<Key, Row>(
  fetch: Fetch<Key, Row>,
  keyOf: (row: Row) => Key,
): (context: Context, key: Key | null) => Promise<Row | undefined> {
  const load = batchMany(fetch, keyOf);
  return async (context, key) => (key === null ? undefined : (await load(context, key))[0]);
}
