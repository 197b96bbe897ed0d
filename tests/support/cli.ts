import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

const BUILT = fileURLToPath(new URL('../../dist/glacis.js', import.meta.url));

export const workFolder = mkdtempSync(path.join(os.tmpdir(), 'glacis-cli-'));
afterAll(() => rmSync(workFolder, { recursive: true }));

/** Runs the built command in a folder outside the project. */
export function glacis(...flags) {
  return new Promise((resolve) => {
    execFile(process.execPath, [BUILT, ...flags], { cwd: workFolder }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

/** Saves a file where `glacis` runs, and gives its relative name. */
export function saved(name, content) {
  writeFileSync(path.join(workFolder, name), content);
  return name;
}
