import { readFile, stat } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { Refusal } from '@/domain/errors';
import { DAY_MS } from '@/domain/time-zone';
import { decodeText } from '@/formats/text';
import type { NamedFile } from '@/gather/archive';

const MAX_MEGABYTES = 64;
const MAX_BYTES = MAX_MEGABYTES * 1024 ** 2;
const GZIP_MAGIC = '1f8b';
/** A feed dated later would have every true one refused as older. */
const CLOCK_SLACK_MS = 2 * DAY_MS;

/** The text of a feed that comes as one file, gzipped or not. */
export async function textOfFeed([file, ...more]: NamedFile[]): Promise<{ name: string; text: string }> {
  if (!file || more.length > 0) throw new Refusal('This feed is one file. Choose only that.');
  const { name, path } = file;
  const tooLarge = new Refusal(`${name} is larger than ${MAX_MEGABYTES} MB.`);
  if ((await stat(path)).size > MAX_BYTES) throw tooLarge;
  let bytes = await readFile(path);
  if (bytes.toString('hex', 0, 2) === GZIP_MAGIC)
    bytes = await promisify(gunzip)(bytes, { maxOutputLength: MAX_BYTES }).catch((error: unknown) => {
      throw error instanceof RangeError ? tooLarge : new Refusal(`${name} is cut short or damaged.`);
    });
  const text = decodeText(bytes);
  if (!/\S/.test(text)) throw new Refusal(`${name} is empty.`);
  return { name, text };
}

/** A feed's own date, from ISO 8601. Without an offset it is UTC. */
export function releaseTimeOf(name: string, written: string): string {
  const [, day, time = '00:00', offset = 'Z'] =
    /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+) ?(Z|[+-]\d\d:?\d\d)?)?$/i.exec(written.trim()) ?? [];
  const moment = day ? Date.parse(`${day}T${time}${offset}`) : NaN;
  if (Number.isNaN(moment))
    throw new Refusal(`${name} is dated "${written.slice(0, 40)}". Write it like 2024-01-31T12:00:00Z.`);
  if (moment > Date.now() + CLOCK_SLACK_MS)
    throw new Refusal(`${name} is dated ${day}, which is in the future. Check the server's clock.`);
  return new Date(moment).toISOString();
}
