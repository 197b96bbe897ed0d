import { MANIFEST_PATH } from '@/facts/android-manifest';
import { ProtoTable } from '@/formats/android/proto-table';
import { parseProtoXml } from '@/formats/android/proto-xml';
import type { Archive } from '../archive';
import { viewOf, type Files } from '../files';
import { openModule, type Encoding, type Packaging } from './module';

const BUNDLE_ENCODING: Encoding = {
  parseXml: parseProtoXml,
  tablePath: 'resources.pb',
  // It is decoded whole, to many times its size.
  maxTableMegabytes: 64,
  parseTable: (bytes) => new ProtoTable(bytes),
};

/** Each top folder's files, at the paths that they get in an APK. */
function foldersOf(archive: Archive): Map<string, Map<string, { files: Files; path: string }>> {
  const folders = new Map<string, Map<string, { files: Files; path: string }>>();
  for (const { path } of archive.entries) {
    const [, folder, inApk] = /^([^/]+)\/(?:(?:manifest|dex|root)\/)?(.+)$/s.exec(path) ?? [];
    if (!folder || !inApk) continue;
    const sources = folders.get(folder) ?? new Map();
    // What is kept under root must not stand in for the module's real manifest or code.
    if (!sources.has(inApk) || !path.startsWith(`${folder}/root/`))
      sources.set(inApk, { files: archive, path });
    folders.set(folder, sources);
  }
  return folders;
}

/** An Android App Bundle, with all its feature modules and asset packs. */
export async function openBundle(archive: Archive): Promise<Packaging> {
  const folders = foldersOf(archive);
  const filesOf = (folder: string, name: string): Files => viewOf(name, folders.get(folder) ?? new Map());
  const base = await openModule(filesOf('base', archive.name), BUNDLE_ENCODING);
  const splits = [];
  for (const folder of folders.keys()) {
    if (folder === 'base' || !archive.has(`${folder}/manifest/${MANIFEST_PATH}`)) continue;
    const module = await openModule(filesOf(folder, `${folder} in ${archive.name}`), BUNDLE_ENCODING);
    splits.push({ ...module, split: folder });
  }
  return { base, splits, encoding: BUNDLE_ENCODING, signed: archive, isBundle: true };
}
