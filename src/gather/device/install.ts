import { createHash } from 'node:crypto';
import { Refusal } from '@/domain/errors';
import { isLauncher } from '@/facts/android-manifest';
import type { DeviceShell } from '@/net/adb';
import { openApk } from '../android/apk';
import { openPackaging } from '../android/packaging';
import { openArchive, type Archive, type NamedFile } from '../archive';
import { basePath, must, type Journal } from './journal';

const CHUNK_BYTES = 64 * 1024;
const INSTALL_SECONDS = 600;

export interface Installable {
  id: string;
  /** The activity that the home screen starts. */
  launcher: string;
  /** The base comes first. */
  apks: Archive[];
  close(): void;
}

export async function openInstallable(file: NamedFile): Promise<Installable> {
  const archive = await openArchive(file);
  try {
    const packaging = await openPackaging(archive);
    const { apks } = packaging;
    if (!apks)
      throw new Refusal('A bundle (AAB) cannot be installed. Scan the APKs that bundletool makes of it.');
    const { packageName: id, components } = (await openApk(packaging)).manifest;
    const launcher = components.find((one) => one.kind === 'activity' && one.enabled && isLauncher(one));
    if (!launcher) throw new Refusal('It has no launcher activity.');
    return { id, launcher: launcher.name, apks, close: () => archive.close() };
  } catch (error) {
    archive.close();
    throw error;
  }
}

async function* bytesOf(apk: Archive): AsyncGenerator<Buffer> {
  for (let at = 0; at < apk.fileSize; at += CHUNK_BYTES)
    yield await apk.readRaw(at, Math.min(CHUNK_BYTES, apk.fileSize - at));
}

async function listed(shell: DeviceShell, appId: string, flag: string): Promise<string[] | undefined> {
  const lines = (await must(shell, ['pm', 'list', 'packages', flag, appId])).split('\n');
  return lines.map((line) => line.trim().split(' ')).find(([name]) => name === `package:${appId}`);
}

/** Also true of one that was removed with its data kept. */
export async function hasApp(shell: DeviceShell, appId: string): Promise<boolean> {
  return (await listed(shell, appId, '-u')) !== undefined;
}

/** Gives the user id under which the app runs. It is granted no permission. */
export async function install(
  shell: DeviceShell,
  { id, apks }: Installable,
  note: (change: Journal) => Promise<void>,
): Promise<string> {
  async function step(words: string[], input?: AsyncIterable<Buffer>): Promise<string> {
    const { text } = await shell.run(['pm', ...words], { input, seconds: INSTALL_SECONDS });
    if (/^Success/m.test(text)) return text;
    throw new Refusal(`The device ${shell.serial} did not install it: ${text.slice(0, 300)}`);
  }
  const hash = createHash('sha256');
  for (const base of apks.slice(0, 1)) for await (const chunk of bytesOf(base)) hash.update(chunk);
  const sha256 = hash.digest('hex');

  // -R forbids replacing an app, and -t allows a test build.
  const [, session = ''] = /\[(\d+)\]/.exec(await step(['install-create', '-R', '-t'])) ?? [];
  await note({ session });
  for (const [index, apk] of apks.entries())
    await step(['install-write', '-S', String(apk.fileSize), session, `${index}.apk`, '-'], bytesOf(apk));
  await note({ app: { id, sha256 } });
  await step(['install-commit', session]).catch(async (error: unknown) => {
    if (String(error).includes('ALREADY_EXISTS')) await note({ app: undefined });
    throw error;
  });
  await note({ session: undefined, app: { id, sha256, path: await basePath(shell, id) } });
  return /\d+/.exec((await listed(shell, id, '-U'))?.[1] ?? '')?.[0] ?? '';
}
