// Bytes on their way into a store, or out of one, lie in the data folder.
import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { requireRoom, RESERVE_BYTES } from './disk-room';

export type Content = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

/** Bytes on disk that are not stored yet. Whoever received them discards them. */
export interface Received {
  path: string;
  hash: string;
  size: number;
}

export const incomingIn = (dataFolder: string): string => path.join(dataFolder, 'incoming');

/** Drops what an earlier process was receiving. The caller holds the folder's lock. */
export function clearIncoming(dataFolder: string): Promise<void> {
  return rm(incomingIn(dataFolder), { recursive: true, force: true });
}

export const discard = (received: Pick<Received, 'path'>): Promise<void> =>
  rm(received.path, { force: true });

export async function receive(dataFolder: string, content: Content): Promise<Received> {
  const incoming = incomingIn(dataFolder);
  const file = path.join(incoming, randomUUID());
  const hash = createHash('sha256');
  const target = createWriteStream(file, { flush: true });
  // Were the content to fail sooner, the file would appear after its removal.
  await once(target, 'ready');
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
    await discard({ path: file });
    throw error;
  }
  return { path: file, hash: hash.digest('hex'), size: target.bytesWritten };
}
