import { createReadStream, existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { discard, incomingIn, receive, type Content, type Received } from './incoming';

export type { Content, Received };

/** Bytes by their SHA-256. Who may read them is decided by the `file` table. */
export interface FileStore {
  /** It may send the bytes away, so call it outside a transaction. */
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

export async function openFolderStore(dataFolder: string): Promise<FileStore> {
  const kept = path.join(dataFolder, 'files');
  for (const folder of [kept, incomingIn(dataFolder)]) await mkdir(folder, { recursive: true });
  const pathOf = (hash: string): string => path.join(kept, hash);

  return {
    receive: (content) => receive(dataFolder, content),
    keep: (received) => rename(received.path, pathOf(received.hash)),
    discard,
    has: async (hash) => existsSync(pathOf(hash)),
    read: (hash) => createReadStream(pathOf(hash)),
    localPath: async (hash) => pathOf(hash),
    async writtenBefore(time) {
      const hashes: string[] = [];
      for (const hash of await readdir(kept)) if ((await stat(pathOf(hash))).mtime < time) hashes.push(hash);
      return hashes;
    },
    remove: (hash) => rm(pathOf(hash), { force: true }),
  };
}
