// A backup is a tar file: `manifest.json`, rows in gzipped parts, the stored files, `secret.key`, and `end.json`.
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { extract, pack } from 'tar-stream';
import { z } from 'zod';
import { Refusal } from '@/domain/errors';

export const FORMAT = 1;

export const manifestShape = z.object({
  format: z.number(),
  version: z.string(),
  createdTime: z.string(),
  migrations: z.array(z.string()),
  /** The columns of each table, in the order of its rows' values. */
  tables: z.record(z.string(), z.array(z.string())),
  /** The last value of each table's identity column, by `table.column`. */
  counters: z.record(z.string(), z.string()),
});
export type Manifest = z.infer<typeof manifestShape>;

export const NAMES = { manifest: 'manifest.json', key: 'secret.key', end: 'end.json' };

export interface Entry {
  name: string;
  size: number;
  content: Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
}

export const entryOf = (name: string, bytes: Buffer): Entry => ({
  name,
  size: bytes.length,
  content: [bytes],
});

/** The file appears whole and on disk, or not at all. Only its owner may read it. */
export async function writeArchive(file: string, entries: AsyncIterable<Entry>): Promise<void> {
  const draft = `${file}.part`;
  const tar = pack();
  async function add({ name, size, content }: Entry): Promise<void> {
    await pipeline(content, tar.entry({ name, size, mode: 0o600 }) as unknown as NodeJS.WritableStream);
  }
  async function fill(): Promise<void> {
    let count = 0;
    for await (const entry of entries) await add(entry).then(() => count++);
    await add(entryOf(NAMES.end, Buffer.from(JSON.stringify({ entries: count }))));
    tar.finalize();
  }
  const filling = fill().catch((error: Error) => tar.destroy(error));
  try {
    await pipeline(tar as AsyncIterable<Buffer>, createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, file);
  } finally {
    await filling;
    await rm(draft, { force: true });
  }
}

export const damaged = (why: string): Refusal => new Refusal(`The backup is damaged: ${why}.`);

export async function bytesOf({ content }: Entry): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of content) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** Each entry must be read to its end before the next. Throws unless the backup is complete. */
export async function* readArchive(file: string): AsyncGenerator<Entry> {
  const tar = extract();
  pipeline(createReadStream(file), tar as unknown as NodeJS.WritableStream).catch(() => undefined);
  const cutShort = damaged('it ends early, or a part of it is missing');
  async function* guarded(source: AsyncIterable<unknown>): AsyncGenerator<Uint8Array> {
    try {
      yield* source as AsyncIterable<Uint8Array>;
    } catch {
      throw cutShort;
    }
  }
  let count = 0;
  try {
    for await (const source of tar) {
      const entry = { name: source.header.name, size: source.header.size, content: guarded(source) };
      if (count === 0 && entry.name !== NAMES.manifest) break;
      if (entry.name === NAMES.end) {
        if (String(await bytesOf(entry)) === JSON.stringify({ entries: count })) return;
        break;
      }
      count++;
      yield entry;
    }
  } catch (error) {
    if (error instanceof Error && 'syscall' in error)
      throw new Refusal(`Cannot read ${file}: ${error.message}`);
  }
  throw count === 0
    ? new Refusal(`${file} is not a backup made by Glacis. If it is a compressed one, unpack it first.`)
    : cutShort;
}
