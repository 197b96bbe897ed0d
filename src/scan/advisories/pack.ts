// The keys of a packed OSV feed are packages' ids, and its values their advisories.
import { open, readFile, stat } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { Refusal } from '@/domain/errors';
import { decodeText } from '@/formats/text';
import { openArchive, type Archive, type ArchiveLimits, type NamedFile } from '@/gather/archive';
import { readJsonDocument } from '../import/json-document';
import type { Affected } from './affected';
import { packLines, type PackedFeed } from './feed-lines';
import { readOsvRecord, type Advisory } from './osv';

const MB = 1024 ** 2;
const MAX_JSON_BYTES = 256 * MB;
const MAX_REASONS = 12;
const ZIP_LIMITS = { entries: 500_000, entryBytes: MAX_JSON_BYTES, totalBytes: 4096 * MB };
/** What macOS adds to a zip is named like the files themselves. */
const RECORD_FILE = /(^|\/)(?!\._)[^/]*\.(json|jsonl|ndjson)$/i;
const INNER_ZIP = /(^|\/)(?!\._)[^/]*\.zip$/i;

export interface Document {
  name: string;
  bytes: Buffer;
  isZipped: boolean;
}

async function isZip({ path }: NamedFile): Promise<boolean> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0).finally(() => file.close());
  return buffer.toString('latin1') === 'PK';
}

async function* documentsIn(archive: Archive, isInner = false): AsyncGenerator<Document> {
  for (const { path, checksum, size } of archive.entries) {
    if (!isInner && INNER_ZIP.test(path)) yield* documentsIn(await archive.openInner(path), true);
    if (!RECORD_FILE.test(path)) continue;
    const name = `${path} in ${archive.name}`;
    if (size > MAX_JSON_BYTES)
      throw new Refusal(`${name} is larger than ${MAX_JSON_BYTES / MB} MB. Split it.`);
    const bytes = await archive.read(path);
    // One changed digit would still be valid JSON.
    if (crc32(bytes) !== checksum) throw new Refusal(`${name} is damaged: its checksum is wrong.`);
    yield { name, bytes, isZipped: true };
  }
}

export async function* documentsOf(
  file: NamedFile,
  limits: ArchiveLimits = ZIP_LIMITS,
): AsyncGenerator<Document> {
  if (!(await isZip(file))) {
    if ((await stat(file.path)).size > MAX_JSON_BYTES)
      throw new Refusal(`${file.name} is larger than ${MAX_JSON_BYTES / MB} MB. Split it.`);
    yield { name: file.name, bytes: await readFile(file.path), isZipped: false };
    return;
  }
  const archive = await openArchive(file, limits);
  try {
    yield* documentsIn(archive);
  } finally {
    archive.close();
  }
}

export const has = (value: unknown, key: string): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && key in value;

export function named<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${name}: ${error.message}`) : error;
  }
}

/** One record, a list or lines of them, or a reply of OSV's API. Undefined for a zip's other JSON, such as a schema. */
function advisoriesIn({ name, bytes, isZipped }: Document): Advisory[] | undefined {
  const value = named(name, () => readJsonDocument(Buffer.from(decodeText(bytes))));
  const records = [has(value, 'vulns') ? value.vulns : value].flat();
  if (records.length > 0 && !records.some((record) => has(record, 'modified') || has(record, 'affected'))) {
    if (isZipped) return undefined;
    throw new Refusal(`${name} holds no OSV record. Each has an "id" and a "modified" time.`);
  }
  return records.map((record, index) =>
    named(records.length > 1 ? `Record ${index + 1} of ${name}` : name, () => readOsvRecord(record)),
  );
}

/** Any file or record that cannot be read refuses the whole. Of records with one id, the latest counts. */
export async function packFeed(files: NamedFile[]): Promise<PackedFeed> {
  const latest = new Map<string, Advisory>();
  const skips = new Map<string, number>();
  function skip(reason: string): void {
    const said = skips.has(reason) || skips.size < MAX_REASONS ? reason : 'for other reasons';
    skips.set(said, (skips.get(said) ?? 0) + 1);
  }
  for (const file of files) {
    for await (const document of documentsOf(file)) {
      const advisories = advisoriesIn(document);
      if (!advisories) skip('not in the OSV format');
      for (const advisory of advisories ?? [])
        if (advisory.modified >= (latest.get(advisory.id)?.modified ?? -Infinity))
          latest.set(advisory.id, advisory);
    }
  }

  const byPackage = new Map<string, Affected[]>();
  let [advisories, newest] = [0, 0];
  for (const { modified, packages, skipped } of latest.values()) {
    newest = Math.max(newest, modified);
    if (skipped) skip(skipped);
    else advisories++;
    for (const [id, affected] of packages) {
      if (!byPackage.has(id)) byPackage.set(id, []);
      byPackage.get(id)?.push(affected);
    }
  }
  const skipped = Array.from(skips, ([reason, count]) => ({ reason, count }));
  if (advisories === 0) {
    const reasons = skipped.map(({ reason, count }) => `${count} ${reason}`).join('; ');
    throw new Refusal(`The files hold no advisory that scans can use${reasons && ` (${reasons})`}.`);
  }

  const ecosystems = [...new Set(Array.from(byPackage.keys(), (id) => id.slice(0, id.indexOf('/'))))].sort();
  // A record dated in the future would have every later feed refused as older.
  const newestTime = new Date(Math.min(newest, Date.now())).toISOString();
  return {
    packed: await packLines(byPackage),
    summary: { advisories, packages: byPackage.size, ecosystems, skipped, newestTime },
  };
}
