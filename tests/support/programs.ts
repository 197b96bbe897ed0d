import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chown } from 'node:fs/promises';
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

/** Options that run a program in a folder: as `nobody` if we are root, who then owns it. PostgreSQL refuses root. */
export async function unprivilegedIn(folder) {
  if (process.getuid?.() !== 0) return { cwd: folder };
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  await chown(folder, uid, gid);
  return { uid, gid, cwd: folder };
}
