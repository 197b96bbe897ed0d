import { randomUUID } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const folder = path.join(os.tmpdir(), `glacis-scratch-${randomUUID()}`);

/** A path in a folder that lasts until the test file ends. */
export function scratchPath(name = '') {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return path.join(folder, name);
}

export function writeTemporary(bytes, name = randomUUID()) {
  writeFileSync(scratchPath(name), bytes);
  return scratchPath(name);
}

export const clearScratch = () => rmSync(folder, { recursive: true, force: true });
