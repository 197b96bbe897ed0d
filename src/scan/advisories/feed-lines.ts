// A packed feed of any format is gzipped text with one line for each key: the key as JSON, a tab, and a value as JSON.
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FeedSummary } from '@/domain/advisory-feed';
import { Refusal } from '@/domain/errors';

const MB = 1024 ** 2;
const MAX_UNPACKED_BYTES = 128 * MB;
const CHUNK_LENGTH = 16_384;
/** Higher levels take several times as long, and save little. */
const GZIP_LEVEL = 2;
const [TAB, NEWLINE] = [9, 10];
/** Up to this many keys, searching for each is faster than reading every line. */
const FEW_KEYS = 16;

export interface PackedFeed {
  packed: Uint8Array;
  summary: FeedSummary;
}

export function packLines(entries: Iterable<[key: string, value: unknown]>): Promise<Uint8Array> {
  // Joined a few at a time, so that the collector never has to move them all.
  const chunks: Buffer[] = [];
  let [size, chunk] = [0, ''];
  for (const [key, value] of entries) {
    const line = `${JSON.stringify(key)}\t${JSON.stringify(value)}\n`;
    size += line.length;
    if (size > MAX_UNPACKED_BYTES)
      throw new Refusal(
        `The advisories take more than ${MAX_UNPACKED_BYTES / MB} MB. Split them into several feeds.`,
      );
    chunk += line;
    if (chunk.length < CHUNK_LENGTH) continue;
    chunks.push(Buffer.from(chunk));
    chunk = '';
  }
  return promisify(gzip)(Buffer.concat([...chunks, Buffer.from(chunk)]), { level: GZIP_LEVEL });
}

function entryAt<Value>(text: Buffer, start: number): [string, Value] {
  const tab = text.indexOf(TAB, start);
  return [
    JSON.parse(text.toString('utf8', start, tab)) as string,
    JSON.parse(text.toString('utf8', tab + 1, text.indexOf(NEWLINE, tab))) as Value,
  ];
}

/** The entries whose key or value has this text, as JSON writes it. */
export function* entriesHolding<Value>(text: Buffer, part: string): Generator<[string, Value]> {
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, text.indexOf(NEWLINE, at)))
    yield entryAt(text, text.lastIndexOf(NEWLINE, at) + 1);
}

/** Only the lines of the wanted keys are parsed. */
export function* entriesOf<Value>(text: Buffer, keys: readonly string[]): Generator<[string, Value]> {
  const wanted = new Set(keys.map((key) => JSON.stringify(key)));
  if (wanted.size <= FEW_KEYS) {
    for (const key of wanted)
      for (const entry of entriesHolding<Value>(text, `${key}\t`))
        if (JSON.stringify(entry[0]) === key) yield entry;
    return;
  }
  for (let start = 0; start < text.length; start = text.indexOf(NEWLINE, start) + 1 || text.length)
    if (wanted.has(text.toString('utf8', start, text.indexOf(TAB, start)))) yield entryAt(text, start);
}
