// Exchanges with one site repeat most of their text, so they are compressed together.
import { promisify } from 'node:util';
import { deflateRaw, inflateRaw } from 'node:zlib';
import { Refusal } from '@/domain/errors';
import type { RecordedExchange } from '@/domain/exchange';
import { MAX_EXCHANGES } from '@/domain/scan';
import type { Context } from '../../context';
import { json } from '../../db/json';
import type { JobRun } from '../../queue/definition';
import { batchOfExchange, insertExchanges } from './exchange-store';
import { updateScan } from './scan-store';

const BATCH_CHARACTERS = 1024 ** 2;
const LIMITS = { count: MAX_EXCHANGES, packedBytes: 64 * 1024 ** 2 };

/** The JSON of each exchange in a batch. */
export async function unpackLines(packed: Uint8Array): Promise<string[]> {
  return (await promisify(inflateRaw)(packed)).toString().split('\n');
}

async function unpackExchange(packed: Uint8Array, index: number): Promise<RecordedExchange> {
  return JSON.parse((await unpackLines(packed))[index] ?? '') as RecordedExchange;
}

/** The id comes from a scan that the caller may see. */
export async function getExchange(
  context: Context,
  scanId: number,
  number: number,
): Promise<RecordedExchange> {
  const batch = await batchOfExchange(context, scanId, number);
  if (!batch) throw new Refusal('Request not found', 'NOT_FOUND');
  return unpackExchange(batch.packed, number - batch.firstNumber);
}

/**
 * Stores one attempt's exchanges, numbered from 1, as they come: a scan that is stopped can write no more.
 * Those past the limits are only counted.
 */
export class ExchangeRecorder {
  #held: RecordedExchange[] = [];
  #lines: string[] = [];
  #characters = 0;
  readonly #stored = { count: 0, packedBytes: 0 };
  #dropped = 0;

  constructor(
    private readonly run: Pick<JobRun, 'transact'>,
    private readonly scanId: number,
    private readonly limits = LIMITS,
  ) {}

  async add(exchanges: RecordedExchange[]): Promise<void> {
    for (const exchange of exchanges) {
      const { count, packedBytes } = this.#stored;
      if (count + this.#held.length >= this.limits.count || packedBytes >= this.limits.packedBytes) {
        this.#dropped++;
        continue;
      }
      const line = json(exchange);
      this.#held.push(exchange);
      this.#lines.push(line);
      this.#characters += line.length;
      if (this.#characters >= BATCH_CHARACTERS) await this.#flush();
    }
    await this.#flush();
  }

  async #flush(): Promise<void> {
    const [exchanges, lines] = [this.#held, this.#lines];
    [this.#held, this.#lines, this.#characters] = [[], [], 0];
    if (exchanges.length + this.#dropped === 0) return;
    const packed = await promisify(deflateRaw)(lines.join('\n'));
    const firstNumber = this.#stored.count + 1;
    this.#stored.count += exchanges.length;
    this.#stored.packedBytes += packed.length;
    await this.run.transact(async (context) => {
      if (exchanges.length > 0)
        await insertExchanges(context, this.scanId, { firstNumber, packed }, exchanges);
      if (this.#dropped > 0) await updateScan(context, this.scanId, { droppedExchanges: this.#dropped });
    });
  }
}
