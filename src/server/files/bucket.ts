// The objects under one prefix of an S3-compatible store. Its address is the operator's own, so no scope guard applies.
import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { S3Client, S3Errors } from '@bradenmacdonald/s3-lite-client';
import { Setback } from '../queue/definition';
import { parseBucketAddress } from './bucket-address';

const PART_BYTES = 8 * 1024 ** 2;
const RETRY_PAUSES_MS = [200, 1000];
const ADVICE: Record<number, string> = {
  301: " Set AWS_REGION to the bucket's region.",
  401: ' Check AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.',
  403: ' Check AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, and what they may do in the bucket.',
};

/** Only codes are passed on, since the store's own words, and those about a malformed header, can quote a credential. */
function failureOf(error: unknown): Setback {
  if (error instanceof S3Errors.ServerError) {
    const { statusCode, code } = error;
    if (code === 'NoSuchBucket') return new Setback('The file store has no such bucket. Create it first.');
    const name = /^[A-Z][a-z][A-Za-z]{1,40}$/.test(code) && code !== 'UnrecognizedError' ? ` (${code})` : '';
    return new Setback(`The file store answered ${statusCode}${name}.${ADVICE[statusCode] ?? ''}`);
  }
  const { code } = Object(error instanceof Error ? (error.cause ?? error) : error) as { code?: unknown };
  return new Setback(`The file store cannot be reached${typeof code === 'string' ? ` (${code})` : ''}.`);
}

async function asking<T>(request: () => Promise<T>): Promise<T> {
  for (let tries = 0; ; tries++) {
    try {
      return await request();
    } catch (error) {
      const isFinal = error instanceof S3Errors.ServerError && error.statusCode < 500;
      const pause = RETRY_PAUSES_MS[tries];
      if (isFinal || pause === undefined) throw failureOf(error);
      await sleep(pause);
    }
  }
}

/** Each method throws a `Setback` when the store fails. */
export class Bucket {
  readonly #client: S3Client;
  readonly #prefix: string;

  constructor(address: string) {
    const { prefix, ...place } = parseBucketAddress(address, process.env);
    const { AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY, AWS_SESSION_TOKEN } = process.env;
    this.#prefix = prefix;
    try {
      this.#client = new S3Client({
        ...place,
        accessKey: AWS_ACCESS_KEY_ID,
        secretKey: AWS_SECRET_ACCESS_KEY,
        sessionToken: AWS_SESSION_TOKEN,
      });
    } catch {
      throw new Setback(
        'AWS_ACCESS_KEY_ID needs AWS_SECRET_ACCESS_KEY, and a temporary one also AWS_SESSION_TOKEN.',
      );
    }
  }

  async putFile(key: string, file: string, size: number): Promise<void> {
    const content = (): ReadableStream<Uint8Array> =>
      Readable.toWeb(createReadStream(file)) as ReadableStream<Uint8Array>;
    await asking(() => this.#client.putObject(this.#prefix + key, content(), { size, partSize: PART_BYTES }));
  }

  async putText(key: string, text: string): Promise<void> {
    await asking(() => this.#client.putObject(this.#prefix + key, text));
  }

  has(key: string): Promise<boolean> {
    return asking(() => this.#client.exists(this.#prefix + key));
  }

  text(key: string): Promise<string | undefined> {
    return asking(() =>
      this.#client.getObject(this.#prefix + key).then(
        (response) => response.text(),
        (error: unknown) =>
          error instanceof S3Errors.ServerError && error.code === 'NoSuchKey'
            ? undefined
            : Promise.reject(error),
      ),
    );
  }

  async *content(key: string): AsyncGenerator<Uint8Array> {
    const { body } = await asking(() => this.#client.getObject(this.#prefix + key));
    try {
      if (body) yield* body as unknown as AsyncIterable<Uint8Array>;
    } catch (error) {
      throw failureOf(error);
    }
  }

  /** The names in a folder that were last written before the time. */
  writtenBefore(folder: string, time: Date): Promise<string[]> {
    const prefix = this.#prefix + folder;
    return asking(async () => {
      const names: string[] = [];
      for await (const { key, lastModified } of this.#client.listObjects({ prefix }))
        if (lastModified < time) names.push(key.slice(prefix.length));
      return names;
    });
  }

  async remove(key: string): Promise<void> {
    await asking(() => this.#client.deleteObject(this.#prefix + key));
  }
}
