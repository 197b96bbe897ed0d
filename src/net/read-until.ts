import type { Socket } from 'node:net';
import { NetworkFailure } from './failures';

/** More than any chain of certificates, greeting or DNS message. */
const MAX_BYTES = 128 * 1024;

/**
 * Reads until `parse` makes something of all that has arrived, and leaves the socket open. `ended` tells it that
 * the other side has hung up. Silence and endless replies fail.
 */
export function readUntil<Result>(
  socket: Socket,
  timeoutMs: number,
  parse: (bytes: Buffer, ended: boolean) => Result | undefined,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    let bytes = Buffer.alloc(0);
    const stop = (): void => {
      clearTimeout(timer);
      socket.pause().off('data', onData).off('close', onEnd).off('end', onEnd);
    };
    const fail = (error: unknown): void => {
      stop();
      reject(error);
    };
    const attempt = (ended: boolean): void => {
      try {
        const result = parse(bytes, ended);
        if (result === undefined) {
          if (ended) throw new NetworkFailure('it closed the connection early', 'ECONNRESET');
          if (bytes.length > MAX_BYTES) throw new NetworkFailure(`it sent over ${MAX_BYTES / 1024} KB`);
          return;
        }
        stop();
        resolve(result);
      } catch (error) {
        fail(error);
      }
    };
    const onData = (chunk: Buffer): void => {
      bytes = Buffer.concat([bytes, chunk]);
      attempt(false);
    };
    const onEnd = (): void => attempt(true);
    const timer = setTimeout(() => fail(new NetworkFailure('it timed out', 'ETIMEDOUT')), timeoutMs);
    // A reset is followed by `close`, and is just another way to hang up.
    socket.on('error', () => undefined);
    socket.on('data', onData).on('close', onEnd).on('end', onEnd).resume();
    if (socket.destroyed) onEnd();
  });
}
