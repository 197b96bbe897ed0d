import type { Files } from './files';

const BUNDLE_MANIFEST = 'base/manifest/AndroidManifest.xml';

/** macOS adds a `._` twin of each file when it zips a folder. */
export const isFinderTwin = (path: string): boolean => /(^|\/)\._/.test(path);

export function innerApks({ entries }: Files): string[] {
  return entries.map(({ path }) => path).filter((path) => /\.apk$/i.test(path) && !isFinderTwin(path));
}

/** The outermost `.app` folders. Those under Payload, if there are any, since an IPA may hold more beside it. */
export function appFolders({ entries }: Files): string[] {
  const folders: string[] = [];
  const all = entries
    .filter(({ path }) => path.endsWith('.app/Info.plist'))
    .map(({ path }) => path.slice(0, -'Info.plist'.length));
  // In order, what lies inside a folder comes straight after it.
  for (const folder of all.sort()) if (!folder.startsWith(folders.at(-1) ?? '\0')) folders.push(folder);
  const inPayload = folders.filter((folder) => /^Payload\/[^/]+\/$/.test(folder));
  return inPayload.length > 0 ? inPayload : folders;
}

/** What a zip holds, whatever its name says. */
export function appKindOf(files: Files): 'apk' | 'bundle' | 'apk-set' | 'ios' | undefined {
  if (files.has('AndroidManifest.xml')) return 'apk';
  if (files.has(BUNDLE_MANIFEST)) return 'bundle';
  if (appFolders(files).length > 0) return 'ios';
  return innerApks(files).length > 0 ? 'apk-set' : undefined;
}
