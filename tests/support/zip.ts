import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterAll } from 'vitest';
import yazl from 'yazl';
import { openArchive } from '@/gather/archive';

const folder = mkdtempSync(path.join(os.tmpdir(), 'glacis-zip-'));
afterAll(() => rmSync(folder, { recursive: true }));

export function writeTemporary(bytes) {
  const file = path.join(folder, randomUUID());
  writeFileSync(file, bytes);
  return file;
}

/** An undefined file is left out. */
export function zipOf(files) {
  const zip = new yazl.ZipFile();
  for (const [name, content] of Object.entries(files)) {
    if (content !== undefined) zip.addBuffer(Buffer.from(content), name);
  }
  zip.end();
  return buffer(zip.outputStream);
}

export async function readZip(file) {
  const archive = await openArchive({ path: file, name: path.basename(file) });
  const files = {};
  for (const entry of archive.entries) files[entry.path] = await archive.read(entry.path);
  archive.close();
  return files;
}
