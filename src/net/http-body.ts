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

async function* decode(raw: Readable, encoding: string): AsyncGenerator<Buffer> {
  if (encoding === '' || encoding === 'identity') return yield* raw;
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
export async function* streamBody(
  raw: Readable,
  { encoding, maxBytes, source }: { encoding: string; maxBytes: number; source: string },
): AsyncGenerator<Uint8Array> {
  let left = maxBytes;
  try {
    for await (const chunk of decode(raw, encoding)) {
      yield chunk.subarray(0, left);
      left -= chunk.length;
      if (left < 0) throw new Error(`it is larger than ${maxBytes.toLocaleString('en')} bytes`);
    }
  } catch (error) {
    throw new NetworkFailure(`The answer from ${source} was cut short: ${causeOf(error)}.`, errnoOf(error));
  } finally {
    raw.destroy();
  }
}

/** Keeps what arrived of a body that was cut, with the reason. */
export async function readPartly(body: AsyncIterable<Uint8Array>): Promise<{ bytes: Buffer; cut?: string }> {
  const chunks: Uint8Array[] = [];
  try {
    for await (const chunk of body) chunks.push(chunk);
    return { bytes: Buffer.concat(chunks) };
  } catch (error) {
    return { bytes: Buffer.concat(chunks), cut: messageOf(error) };
  }
}
