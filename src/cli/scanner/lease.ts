import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@/domain/errors';
import { attemptPath, CUT_OFF_SECONDS, type Claim } from '@/scan/scanner-protocol';
import type { Server } from '../remote/find-server';
import { receive, RequestFailure, send } from '../remote/requests';
import type { Body } from '../remote/upload';

const RENEW_EVERY_MS = 1000;
const RENEWAL_TIMEOUT_MS = 10_000;
const TRIES = 8;
const EMPTY: Body = { headers: { 'content-type': 'application/json' }, body: '{}' };
/** What the server answers when the scan is no longer this scanner's. */
const LOSING_ANSWERS = ['CONFLICT', 'UNAUTHENTICATED', 'FORBIDDEN'];

/** The scanner's hold on one scan, and its requests under that hold. */
export class Lease {
  readonly #controller = new AbortController();
  /** Fires when the scan was stopped or given to another, or the server has been out of reach for too long. */
  readonly lost = this.#controller.signal;
  readonly #cutOff = setTimeout(
    () => this.#controller.abort(new Refusal(`The server was out of reach for ${CUT_OFF_SECONDS} seconds.`)),
    CUT_OFF_SECONDS * 1000,
  );
  readonly #path: string;

  constructor(
    private readonly server: Server,
    claim: Claim,
  ) {
    this.#path = attemptPath(claim);
    void this.#keep();
  }

  release(): void {
    clearTimeout(this.#cutOff);
    this.#controller.abort();
  }

  async post(path: string, body: Body): Promise<void> {
    await this.#patiently(() => send(this.server, `${this.#path}/${path}`, body, this.lost));
  }

  async download(number: number, file: string, signal: AbortSignal): Promise<void> {
    const path = `${this.#path}/files/${number}`;
    await this.#patiently(() => {
      signal.throwIfAborted();
      return pipeline(receive(this.server, path, undefined, signal), createWriteStream(file));
    });
  }

  async #keep(): Promise<void> {
    while (!this.lost.aborted) {
      const signal = AbortSignal.any([this.lost, AbortSignal.timeout(RENEWAL_TIMEOUT_MS)]);
      await send(this.server, `${this.#path}/lease`, EMPTY, signal).then(
        () => this.lost.aborted || this.#cutOff.refresh(),
        (error: unknown) => this.#heed(error),
      );
      await sleep(RENEW_EVERY_MS, undefined, { signal: this.lost }).catch(() => undefined);
    }
  }

  #heed(error: unknown): void {
    if (error instanceof RequestFailure && LOSING_ANSWERS.includes(error.answer ?? ''))
      this.#controller.abort(error);
  }

  /** The pauses add up to more than the cut-off, so only a failure that spares the renewals uses up the tries. */
  async #patiently(request: () => Promise<unknown>): Promise<void> {
    for (let tries = 1; ; tries++) {
      try {
        await request();
        return;
      } catch (error) {
        this.#heed(error);
        this.lost.throwIfAborted();
        if (!(error instanceof RequestFailure && error.isPassing) || tries === TRIES) throw error;
        await sleep(tries * 1000, undefined, { signal: this.lost });
      }
    }
  }
}
