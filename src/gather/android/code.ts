import { messageOf } from '@/domain/errors';
import { parseDex, type DexFile } from '@/formats/dex/dex-file';
import { flagOf } from '@/facts/android-manifest';
import { readPart } from '../files';
import type { Apk } from './apk';

/** Visits the DEX files one at a time, so that memory holds only one. Returns why any could not be read. */
export async function visitDexFiles(
  { files, dexPaths: paths, manifest }: Apk,
  visit: (dex: DexFile, path: string, fraction: number) => void,
): Promise<string[]> {
  if (paths.length === 0 && flagOf(manifest.application, 'android:hasCode') !== false) {
    return [`${files.name} holds no classes.dex, though its manifest says that it has code.`];
  }
  const gaps = [];
  for (const [index, path] of paths.entries()) {
    try {
      await readPart(files, path, (bytes) => {
        for (const dex of parseDex(bytes)) visit(dex, path, index / paths.length);
      });
    } catch (error) {
      gaps.push(messageOf(error));
    }
  }
  return gaps;
}
