import { pipeline, type Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip, type Zlib } from 'node:zlib';
import { messageOf } from '@/domain/errors';
import { causeOf, errnoOf, NetworkFailure } from './failures';

const DECODERS = new Map<string, () => Transform & Zlib>([
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

const isPlain = (encoding: string): boolean => encoding === '' || encoding === 'identity';

async function* decode(raw: Readable, encoding: string): AsyncGenerator<Buffer> {
  if (isPlain(encoding)) return yield* raw;
  const decoder = DECODERS.get(encoding)?.();
  if (!decoder) throw new Error(`it uses the encoding "${encoding}", which was not asked for`);
  try {
    // Errors reach the reader through the last stream.
    yield* pipeline(raw, decoder, () => undefined);
  } catch (error) {
    // Servers also name an encoding when there is no body, as for HEAD.
    if (decoder.bytesWritten > 0 || errnoOf(error) !== 'Z_BUF_ERROR') throw error;
  }
}

/** Yields at most `maxBytes`, counted after decompression, and throws if the body does not end there. */
export class Body implements AsyncIterable<Uint8Array> {
  constructor(
    readonly raw: Readable,
    readonly encoding: string,
    readonly maxBytes: number,
    readonly source: string,
  ) {}

  async *[Symbol.asyncIterator](): AsyncGenerator<Uint8Array> {
    let left = this.maxBytes;
    try {
      for await (const chunk of decode(this.raw, this.encoding)) {
        yield chunk.subarray(0, left);
        left -= chunk.length;
        if (left < 0) throw tooLarge(this);
      }
    } catch (error) {
      throw cutShort(this, error);
    } finally {
      this.raw.destroy();
    }
  }
}

function tooLarge({ maxBytes }: Body): Error {
  return new Error(`it is larger than ${maxBytes.toLocaleString('en')} bytes`);
}

function cutShort({ source }: Body, error: unknown): NetworkFailure {
  return new NetworkFailure(`The answer from ${source} was cut short: ${causeOf(error)}.`, errnoOf(error));
}

interface PartlyRead {
  bytes: Buffer;
  cut?: string;
}

/** For a short answer, iterating over a stream takes several times as long as listening to it. */
function readPlain(body: Body): Promise<PartlyRead> {
  const { raw, maxBytes } = body;
  const chunks: Uint8Array[] = [];
  let size = 0;
  return new Promise((resolve) => {
    function end(error?: Error): void {
      const bytes = Buffer.concat(chunks, Math.min(size, maxBytes));
      resolve(error ? { bytes, cut: cutShort(body, error).message } : { bytes });
      raw.destroy();
    }
    raw.on('end', end).on('error', end);
    raw.on('data', (chunk: Uint8Array) => {
      chunks.push(chunk);
      if ((size += chunk.length) > maxBytes) end(tooLarge(body));
    });
  });
}

/** Keeps what arrived of a body that was cut, with the reason. */
export async function readPartly(body: Body): Promise<PartlyRead> {
  // A stream that has failed already will send no further event.
  if (isPlain(body.encoding) && !body.raw.destroyed) return readPlain(body);
  const chunks: Uint8Array[] = [];
  try {
    for await (const chunk of body) chunks.push(chunk);
    return { bytes: Buffer.concat(chunks) };
  } catch (error) {
    return { bytes: Buffer.concat(chunks), cut: messageOf(error) };
  }
}
