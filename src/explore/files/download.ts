import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import yazl from 'yazl';
import { messageOf, Refusal } from '@/domain/errors';
import type { OpenApp } from '../open-app';

const MAX_ZIP_GIGABYTES = 2;
const LEFT_OUT_NAME = 'glacis-left-out.txt';

/** A path that stays inside the folder in which the zip is unpacked, on any system. */
export function safePath(path: string): string {
  const parts = path.split(/[/\\]/).filter(Boolean);
  return parts.map((part) => part.replace(/^[. ]+$|[:\p{Cc}]/gu, '_')).join('/') || '_';
}

export async function saveFile(
  { files }: OpenApp,
  { path, target }: { path: string; target: string },
): Promise<void> {
  await pipeline(files.stream(path), createWriteStream(target));
}

async function writeZip(
  files: OpenApp['files'],
  paths: string[],
  target: string,
  leftOut = '',
): Promise<void> {
  const zip = new yazl.ZipFile();
  const output = zip.outputStream as Readable;
  const fail = (error: Error): void => void output.destroy(error);
  zip.on('error', fail);
  for (const path of paths)
    zip.addReadStreamLazy(safePath(path), { compressionLevel: 1 }, (open) =>
      open(null, Readable.from(files.stream(path), { objectMode: false }).on('error', fail)),
    );
  if (leftOut) zip.addBuffer(Buffer.from(leftOut), LEFT_OUT_NAME);
  zip.end();
  await pipeline(output, createWriteStream(target));
}

/** Why each of the files that cannot be read cannot. */
async function faultsOf(files: OpenApp['files'], paths: string[]): Promise<Map<string, string>> {
  const faults = new Map<string, string>();
  for (const path of paths)
    await finished(Readable.from(files.stream(path)).resume()).catch((error: unknown) =>
      faults.set(path, messageOf(error)),
    );
  return faults;
}

/** Of the files that are, or lie in, one of `paths`. With none, of all. A damaged file is left out, with a note. */
export async function saveZip(
  { files }: OpenApp,
  { paths, target }: { paths: string[]; target: string },
): Promise<void> {
  const isIn = (path: string, chosen: string): boolean => `${path}/`.startsWith(chosen.replace(/\/?$/, '/'));
  const entries = files.entries.filter(
    ({ path }) => paths.length === 0 || paths.some((one) => isIn(path, one)),
  );
  if (entries.length === 0) throw new Refusal(`${files.name} holds no ${paths.join(' or ')}.`, 'NOT_FOUND');
  if (entries.reduce((sum, { size }) => sum + size, 0) > MAX_ZIP_GIGABYTES * 1024 ** 3)
    throw new Refusal(
      `These files are past the limit of ${MAX_ZIP_GIGABYTES} GB for one zip. Choose a folder.`,
    );
  const wanted = entries.map(({ path }) => path);
  try {
    await writeZip(files, wanted, target);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Damage shows only while a file is read, and what is written cannot be taken back.
    const faults = await faultsOf(files, wanted);
    const sound = wanted.filter((path) => !faults.has(path));
    await writeZip(files, sound, target, [...faults.values(), ''].join('\n'));
  }
}
