import type { EventEmitter } from 'node:events';

/** An upload or a streamed reply stays open for long, and holds up a job for no more than this. */
const PRIORITY_MS = 400;

/**
 * The requests that people are waiting for. The embedded database has one connection, so without this each query
 * of a request would wait behind one more transaction of a long job.
 */
export class Foreground {
  readonly #open = new Set<Promise<void>>();

  track(response: EventEmitter): void {
    const ended = new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, PRIORITY_MS);
      response.once('close', () => {
        clearTimeout(timer);
        resolve();
      });
    }).finally(() => this.#open.delete(ended));
    this.#open.add(ended);
  }

  /** Waits for those open now, and not for later ones, so a busy server still runs its jobs. */
  async giveWay(): Promise<void> {
    await Promise.all(this.#open);
  }
}
