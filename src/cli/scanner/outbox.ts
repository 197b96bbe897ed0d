import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Refusal } from '@/domain/errors';
import type { ScanEvent } from '@/scan/plan';
import { BATCH_LIMITS, BATCH_TYPE, type AttemptEnding } from '@/scan/scanner-protocol';
import type { Lease } from './lease';

const BATCH_CHARACTERS = 1024 ** 2;
const SEND_EVERY_MS = 500;

/** Sends an attempt's events in numbered batches, one at a time. */
export class Outbox {
  #lines: string[] = [];
  #characters = 0;
  #sentCount = 0;
  #sending: Promise<void> = Promise.resolve();
  #timer?: NodeJS.Timeout;

  constructor(private readonly lease: Lease) {}

  async add(event: ScanEvent): Promise<void> {
    const line = JSON.stringify(event);
    this.#lines.push(line);
    this.#characters += line.length;
    if (this.#characters >= BATCH_CHARACTERS) await this.#flush();
    // The next flush that is waited for throws the same error.
    else this.#timer ??= setTimeout(() => void this.#flush().catch(() => undefined), SEND_EVERY_MS);
  }

  /** Only a scan that is done needs its earlier batches to have arrived. */
  end(ending: AttemptEnding): Promise<void> {
    if (ending.type !== 'done') this.#sending = this.#sending.catch(() => undefined);
    return this.#flush(ending);
  }

  #flush(ending?: AttemptEnding): Promise<void> {
    clearTimeout(this.#timer);
    const text = `{"events":[${this.#lines.join()}]${ending ? `,"ending":${JSON.stringify(ending)}` : ''}}`;
    [this.#lines, this.#characters, this.#timer] = [[], 0, undefined];
    return (this.#sending = this.#sending.then(() => this.#send(text)));
  }

  async #send(text: string): Promise<void> {
    const body = await promisify(gzip)(text);
    if (Buffer.byteLength(text) > BATCH_LIMITS.bytes || body.length > BATCH_LIMITS.packedBytes)
      throw new Refusal("One asset's results are larger than a scanner may send at once.");
    await this.lease.post(`batches/${this.#sentCount + 1}`, {
      headers: { 'content-type': BATCH_TYPE },
      body,
    });
    this.#sentCount++;
  }
}
