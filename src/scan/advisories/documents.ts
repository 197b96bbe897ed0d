// The JSON files of a feed, alone or in a zip.
import { open, readFile, stat } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { Refusal } from '@/domain/errors';
import { decodeText } from '@/formats/text';
import { openArchive, type Archive, type ArchiveLimits, type NamedFile } from '@/gather/archive';
import { readJsonDocument } from '../import/json-document';

const MB = 1024 ** 2;
const MAX_JSON_BYTES = 256 * MB;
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

export function named<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${name}: ${error.message}`) : error;
  }
}

export function jsonOf({ name, bytes }: Document): unknown {
  return named(name, () => readJsonDocument(decodeText(bytes)));
}
