// A scan's temporary folder. Its owner keeps touching it, so one that has gone cold belongs to a process that was killed.
import { lstat, mkdtemp, readdir, rm, utimes } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';

const PREFIX = 'glacis-scan.';
const NAME = /^glacis-scan\.\w{6}$/;
const TOUCH_EVERY_MS = 5000;
const COLD_AFTER_MS = 60_000;

export interface ScanFolder {
  path: string;
  /** Never throws. */
  remove(): Promise<void>;
}

/** A Chromium that is being killed may still write there. What stays is swept later. */
const remove = (folder: string): Promise<void> =>
  rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined);

/** Removes this user's cold folders. A process id would not do: in a container, every start has the same one. */
export async function sweepScanFolders(parent = tmpdir()): Promise<void> {
  const names = await readdir(parent).catch(() => []);
  for (const name of names.filter((one) => NAME.test(one))) {
    const folder = path.join(parent, name);
    const found = await lstat(folder).catch(() => undefined);
    const isOurs = found?.isDirectory() && found.uid === (process.getuid?.() ?? found.uid);
    if (found && isOurs && Date.now() - found.mtimeMs > COLD_AFTER_MS) await remove(folder);
  }
}

export async function openScanFolder(): Promise<ScanFolder> {
  await sweepScanFolders();
  const folder = await mkdtemp(path.join(tmpdir(), PREFIX));
  const touch = (): void => void utimes(folder, new Date(), new Date()).catch(() => undefined);
  const touching = setInterval(touch, TOUCH_EVERY_MS).unref();
  return {
    path: folder,
    remove() {
      clearInterval(touching);
      return remove(folder);
    },
  };
}
