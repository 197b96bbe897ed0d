import { access, appendFile, constants, lstat, mkdir, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Refusal } from '@/domain/errors';
import { cannotWrite } from '../output';

/** Other steps of a GitHub job write to this file too. */
const isShared = (file: string): boolean =>
  Boolean(process.env.GITHUB_STEP_SUMMARY) &&
  path.resolve(file) === path.resolve(process.env.GITHUB_STEP_SUMMARY ?? '');

export async function requireWritable(flag: string, file: string, inputs: string[] = []): Promise<void> {
  if (!file) throw new Refusal(`${flag} needs the name of a file.`);
  const existing = await stat(file).catch(() => undefined);
  if (existing?.isDirectory()) throw new Refusal(`${flag} names a folder, ${file}. Name a file.`);
  for (const input of inputs) {
    const read = await stat(input).catch(() => undefined);
    if (existing && existing.ino === read?.ino && existing.dev === read.dev)
      throw new Refusal(`${flag} names ${input}, which this command reads. Name another file.`);
  }
  if (!existing) await mkdir(path.dirname(file), { recursive: true }).catch(cannotWrite(flag));
  await access(existing ? file : path.dirname(file), constants.W_OK).catch(cannotWrite(flag));
}

/** An earlier run's pass must not be read as this run's, even if this one is killed. */
export async function removeStale(flag: string, file: string): Promise<void> {
  const entry = await lstat(file).catch(() => undefined);
  if (entry?.isFile() && !isShared(file)) await rm(file).catch(cannotWrite(flag));
}

export function writeOutput(flag: string, file: string, content: string | Buffer): Promise<void> {
  return (isShared(file) ? appendFile : writeFile)(file, content).catch(cannotWrite(flag));
}
