import { mkdir } from 'node:fs/promises';
import { Readable } from 'node:stream';
import type { Bucket } from './bucket';
import { FileCache } from './file-cache';
import type { FileStore } from './file-store';
import { discard, incomingIn, receive, type Received } from './incoming';

const FOLDER = 'files/';

/**
 * Bytes go to the bucket as they are received, because they are kept inside a transaction, which must be short.
 * The sweep removes those that were never kept.
 */
export async function openBucketStore(dataFolder: string, bucket: Bucket): Promise<FileStore> {
  await mkdir(incomingIn(dataFolder), { recursive: true });
  const put = ({ hash, path, size }: Received): Promise<void> => bucket.putFile(FOLDER + hash, path, size);
  const has = (hash: string): Promise<boolean> => bucket.has(FOLDER + hash);
  const cache = new FileCache(dataFolder, (hash) => bucket.content(FOLDER + hash));

  return {
    async receive(content) {
      const received = await receive(dataFolder, content);
      await put(received).catch(async (error: unknown) => {
        await discard(received);
        throw error;
      });
      return received;
    },
    async keep(received) {
      // A sweep that had listed an earlier copy of these bytes may have removed them since.
      if (!(await has(received.hash))) await put(received);
      await discard(received);
    },
    discard,
    has,
    read: (hash) => Readable.from(bucket.content(FOLDER + hash), { objectMode: false }),
    localPath: (hash) => cache.pathOf(hash),
    writtenBefore: async (time) =>
      (await bucket.writtenBefore(FOLDER, time)).filter((name) => /^[\da-f]{64}$/.test(name)),
    remove: (hash) => bucket.remove(FOLDER + hash),
  };
}
