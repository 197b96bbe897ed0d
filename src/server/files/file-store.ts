import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ServerConfig } from '../config';
import { requireRoom, RESERVE_BYTES } from './disk-room';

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
  has(hash: string): Promise<boolean>;
  read(hash: string): Readable;
  /** A path that another process on this machine can read. It may fetch the bytes, so call it outside a transaction. */
  localPath(hash: string): Promise<string>;
  writtenBefore(time: Date): Promise<string[]>;
  remove(hash: string): Promise<void>;
}

const incomingIn = (dataFolder: string): string => path.join(dataFolder, 'incoming');

/** Drops what an earlier process was receiving. The caller holds the folder's lock. */
export function clearIncoming(dataFolder: string): Promise<void> {
  return rm(incomingIn(dataFolder), { recursive: true, force: true });
}

export async function openFileStore({ dataFolder }: Pick<ServerConfig, 'dataFolder'>): Promise<FileStore> {
  const kept = path.join(dataFolder, 'files');
  const incoming = incomingIn(dataFolder);
  await Promise.all([kept, incoming].map((folder) => mkdir(folder, { recursive: true })));
  const localPath = (hash: string): string => path.join(kept, hash);

  return {
    localPath: async (hash) => localPath(hash),
    async receive(content) {
      const file = path.join(incoming, randomUUID());
      const hash = createHash('sha256');
      const target = createWriteStream(file, { flush: true });
      async function* hashed(): AsyncGenerator<Uint8Array | string> {
        let room = 0;
        for await (const chunk of content) {
          if ((room -= chunk.length) < 0) {
            await requireRoom(incoming, chunk.length);
            room = RESERVE_BYTES / 16;
          }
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
    has: async (hash) => existsSync(localPath(hash)),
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
