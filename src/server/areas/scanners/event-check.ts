// A scanner is another's machine. Nothing that it sends is stored before it has passed here.
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { z } from 'zod';
import { appAsset, assetIdentity, hostAsset, type AssetRef } from '@/domain/asset';
import { Refusal } from '@/domain/errors';
import type { Place } from '@/domain/place';
import { isAppScan } from '@/domain/scan';
import { eventShapes } from '@/scan/event-shapes';
import { identify } from '@/scan/identity';
import type { AssetResult, ScanEvent } from '@/scan/plan';
import { BATCH_LIMITS, type AttemptEnding, type Batch } from '@/scan/scanner-protocol';
import { holds } from '../scans/overlap';
import type { Scan } from '../scans/tables';
import { targetsOf } from '../scans/targets';
import type { Work } from '../scans/watch';

const MAX_MESSAGE_LENGTH = 1000;

const endingShape: z.ZodType<AttemptEnding> = z.union([
  z.object({ type: z.enum(['done', 'returned']) }),
  z.object({
    type: z.literal('failed'),
    message: z.string().transform((all) => all.slice(0, MAX_MESSAGE_LENGTH)),
  }),
]);
const batchShape = z.object({
  events: z.array(z.looseObject({ type: z.enum(Object.keys(eventShapes) as ScanEvent['type'][]) })),
  ending: endingShape.optional(),
});

const megabytes = (bytes: number): string => `${bytes / 1024 ** 2} MB`;

function hostOrNone(text: string): AssetRef | undefined {
  try {
    return hostAsset(text);
  } catch {
    return undefined;
  }
}

function urlOf(place: Place): string | undefined {
  return place.kind === 'url' ? place.url : place.kind === 'origin' ? place.origin : undefined;
}

/** Checks the batches of one attempt, in order. Each fault fails the scan. */
export class EventCheck {
  readonly #named: Set<string>;
  readonly #ranges: string[];
  readonly #assets = new Set<string>();
  readonly #nodes = new Set<number>();
  #bytes = 0;

  constructor(
    private readonly scan: Work & Pick<Scan, 'type'>,
    private readonly scannerName: string,
    private readonly isTrial = false,
  ) {
    const targets = targetsOf(scan);
    this.#named = new Set(targets);
    this.#ranges = targets.filter((target) => target.includes('/'));
  }

  async read(packed: Uint8Array): Promise<Batch> {
    const { events, ending } = this.#shaped(batchShape, await this.#unpacked(packed));
    const checked = events.map((event) =>
      this.#fitted(this.#shaped<ScanEvent>(eventShapes[event.type], event)),
    );
    if (ending?.type === 'done' && this.#assets.size === 0 && !this.isTrial) this.#refuse('no result');
    return { events: checked, ending };
  }

  #refuse(what: string): never {
    throw new Refusal(`The scanner ${this.scannerName} sent ${what}, so nothing was saved.`);
  }

  async #unpacked(packed: Uint8Array): Promise<unknown> {
    const bytes = await promisify(gunzip)(packed, { maxOutputLength: BATCH_LIMITS.bytes }).catch(
      (error: unknown) =>
        this.#refuse(
          error instanceof RangeError ? `over ${megabytes(BATCH_LIMITS.bytes)} at once` : 'a damaged message',
        ),
    );
    this.#bytes += bytes.length;
    if (this.#bytes > BATCH_LIMITS.attemptBytes) this.#refuse(`over ${megabytes(BATCH_LIMITS.attemptBytes)}`);
    try {
      return JSON.parse(bytes.toString());
    } catch {
      return this.#refuse('a damaged message');
    }
  }

  #shaped<Value>(shape: z.ZodType<Value>, value: unknown): Value {
    const { data, error } = shape.safeParse(value);
    if (!error) return data;
    const where = error.issues[0]?.path.join('.').slice(0, 200) || 'its top';
    return this.#refuse(`a message of the wrong shape (at ${where})`);
  }

  #fitted(event: ScanEvent): ScanEvent {
    if (event.type === 'result') return { ...event, result: this.#result(event.result) };
    const node = event.type === 'page' ? event.records.node : undefined;
    if (!node) return event;
    if (this.#nodes.has(node.id)) this.#refuse(`UI node ${node.id} twice`);
    this.#nodes.add(node.id);
    return event;
  }

  #isTarget({ key }: AssetRef): boolean {
    return this.#named.has(key) || this.#ranges.some((range) => holds(range, key));
  }

  #asset({ kind, key }: AssetRef): AssetRef {
    const { type } = this.scan;
    if (isAppScan(type)) {
      if (kind !== type || this.#assets.size > 0) this.#refuse('a result for something other than the app');
      return appAsset(type, key);
    }
    const host = hostOrNone(key);
    if (host?.kind !== kind || !this.#isTarget(host))
      this.#refuse(`a result for ${key.slice(0, 100)}, which is not among the scan's targets`);
    return hostAsset(host.key, this.scan.options.zone);
  }

  /** The zone, and so each finding's identity, is the server's to say. */
  #result(result: AssetResult): AssetResult {
    const asset = this.#asset(result.asset);
    if (this.#assets.has(assetIdentity(asset))) this.#refuse(`two results for ${asset.key}`);
    this.#assets.add(assetIdentity(asset));
    // A later scan that verifies a finding goes to its place.
    for (const url of isAppScan(this.scan.type)
      ? []
      : result.findings.flatMap(({ place }) => urlOf(place) ?? [])) {
      const host = hostOrNone(new URL(url).hostname);
      if (!host || !this.#isTarget(host))
        this.#refuse(`a finding on ${host?.key.slice(0, 100)}, which is not among the scan's targets`);
    }
    const findings = result.findings.map((finding) => identify(asset, finding));
    return { ...result, asset, findings: [...new Map(findings.map((one) => [one.dna, one])).values()] };
  }
}
