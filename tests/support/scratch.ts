import { randomUUID } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const folder = path.join(os.tmpdir(), `glacis-scratch-${randomUUID()}`);

/** The file lasts until the test file ends. */
export function writeTemporary(bytes) {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = path.join(folder, randomUUID());
  writeFileSync(file, bytes);
  return file;
}

export const clearScratch = () => rmSync(folder, { recursive: true, force: true });
