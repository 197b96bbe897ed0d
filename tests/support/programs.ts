import { existsSync } from 'node:fs';
import path from 'node:path';

export function findProgram(names, extraFolders = []) {
  const folders = [...(process.env.PATH ?? '').split(path.delimiter), ...extraFolders];
  return folders.flatMap((folder) => names.map((name) => path.join(folder, name))).find(existsSync);
}

/** For `describe.skipIf`. A suite that lacks something says so by name; in CI that is a failure. */
export function isMissing(name, found) {
  if (found) return false;
  if (process.env.CI) throw new Error(`${name} is missing, and CI runs every suite.`);
  console.warn(`Skipped: ${name} is missing.`);
  return true;
}
