import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

export type Content = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

/** Bytes on disk that are not stored yet. Whoever received them discards them. */
export interface Received {
  path: string;
  hash: string;
  size: number;
}

/** Bytes by their SHA-256. Who may read them is decided by the `file` table. */
export interface FileStore {
  receive(content: Content): Promise<Received>;
  keep(received: Received): Promise<void>;
  discard(received: Received): Promise<void>;
  read(hash: string): Readable;
  /** A path that another process on this machine can read. */
  localPath(hash: string): string;
  writtenBefore(time: Date): Promise<string[]>;
  remove(hash: string): Promise<void>;
}

export async function openFileStore(dataFolder: string): Promise<FileStore> {
  const kept = path.join(dataFolder, 'files');
  const incoming = path.join(dataFolder, 'incoming');
  await rm(incoming, { recursive: true, force: true });
  await Promise.all([kept, incoming].map((folder) => mkdir(folder, { recursive: true })));
  const localPath = (hash: string): string => path.join(kept, hash);

  return {
    localPath,
    async receive(content) {
      const file = path.join(incoming, randomUUID());
      const hash = createHash('sha256');
      const target = createWriteStream(file);
      async function* hashed(): AsyncGenerator<Uint8Array | string> {
        for await (const chunk of content) {
          hash.update(chunk);
          yield chunk;
        }
      }
      try {
        await pipeline(hashed, target);
      } catch (error) {
        await rm(file, { force: true });
        throw error;
      }
      return { path: file, hash: hash.digest('hex'), size: target.bytesWritten };
    },
    keep: (received) => rename(received.path, localPath(received.hash)),
    discard: (received) => rm(received.path, { force: true }),
    read: (hash) => createReadStream(localPath(hash)),
    async writtenBefore(time) {
      const hashes: string[] = [];
      for (const hash of await readdir(kept))
        if ((await stat(localPath(hash))).mtime < time) hashes.push(hash);
      return hashes;
    },
    remove: (hash) => rm(localPath(hash), { force: true }),
  };
}
