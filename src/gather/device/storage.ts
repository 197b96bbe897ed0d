// What the app has written to files. Only the kind of each secret leaves here, never its value.
import type { Leak } from '@/facts/capture-leaks';
import type { StoredLeak } from '@/facts/device';
import { JOURNAL } from './journal';
import type { Session } from './session';

const SHARED = '/sdcard/';
const MAX_PATH_LENGTH = 1000;
const NOT_DATA = /^\.\/code_cache\/|\.(png|jpe?g|webp|gif|mp[34]|[ot]tf|so|[ov]?dex|art|prof)$/i;
const MOST_TELLING = /^\.\/(shared_prefs|databases)\//;
const APP_FOLDER = /^\/sdcard\/+Android\/(?:data|media|obb)\/([^/]+)\//;

export interface StorageLook {
  leaks: StoredLeak[];
  /** Some files were not read, or not to their end. */
  isPartial: boolean;
}

type Find = (text: string) => Leak[];

/** Preferences are `<string name="pin">1</string>`, which is rewritten so that the name stands by its value. */
export function leaksInFile(bytes: Buffer, find: Find): Pick<Leak, 'kind' | 'id' | 'label'>[] {
  const text = bytes
    .toString()
    .replace(
      /<\w{1,10} name="([^"<>]{1,200})"(?:>([^<]{0,65536})<| value="([^"]{0,200})")/g,
      (_, name: string, inner?: string, value?: string) => `${name}='${inner ?? value}' <`,
    )
    .replaceAll('&quot;', '"')
    .replaceAll('&apos;', "'")
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&amp;', '&');
  return [...new Map(find(text).map(({ kind, id, label }) => [id, { kind, id, label }])).values()];
}

async function readAll(
  { shell, limits, redactor }: Session,
  as: string[],
  paths: string[],
  find: Find,
): Promise<StorageLook> {
  const wanted = paths.filter((path) => !NOT_DATA.test(path));
  const read = wanted.filter(({ length }) => length <= MAX_PATH_LENGTH).slice(0, limits.files);
  const look: StorageLook = { leaks: [], isPartial: read.length < wanted.length };
  for (const path of read) {
    const { status, bytes } = await shell.run([...as, 'head', '-c', String(limits.fileBytes), path]);
    look.isPartial ||= status !== 0 || bytes.length >= limits.fileBytes;
    const shown = redactor.body(path.replace(/^\.\//, '').replace(/\/+/g, '/'));
    look.leaks.push(...leaksInFile(bytes, find).map((leak) => ({ ...leak, path: shown, isTheApps: true })));
  }
  return look;
}

/** Each starts with the folder, so none can pass for an option. */
const pathsIn = (listing: Buffer, folder: string): string[] =>
  listing
    .toString()
    .split('\0')
    .filter((path) => path.startsWith(folder))
    .sort();

/** Undefined unless the build is debuggable, since Android opens no other's folder. */
export async function readPrivateStorage(session: Session, find: Find): Promise<StorageLook | undefined> {
  const as = ['run-as', session.app.id];
  const { status, bytes } = await session.shell.run([...as, 'find', '.', '-type', 'f', '-print0']);
  if (status !== 0 && bytes.length === 0) return undefined;
  const paths = pathsIn(bytes, './').sort(
    (a, b) => Number(MOST_TELLING.test(b)) - Number(MOST_TELLING.test(a)),
  );
  const look = await readAll(session, as, paths, find);
  return { ...look, isPartial: look.isPartial || status !== 0 };
}

/** The files written since the app was installed, less those in other apps' folders. */
export async function readSharedStorage(
  session: Session,
  find: Find,
): Promise<StorageLook & { left: number }> {
  const { shell, app } = session;
  const { status, bytes } = await shell.run(['find', SHARED, '-type', 'f', '-newer', JOURNAL, '-print0']);
  const ownerOf = (path: string): string | undefined => APP_FOLDER.exec(path)?.[1];
  const paths = pathsIn(bytes, SHARED).filter((path) => (ownerOf(path) ?? app.id) === app.id);
  const { leaks, isPartial } = await readAll(session, [], paths, find);
  return {
    leaks: leaks.map((leak) => ({ ...leak, isTheApps: ownerOf(leak.path) === app.id })),
    isPartial: isPartial || status !== 0,
    left: paths.filter((path) => !ownerOf(path)).length,
  };
}
