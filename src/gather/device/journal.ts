// Each change to a device is noted on the device before it is made, so that whoever claims it next can undo it.
import { z } from 'zod';
import { Refusal } from '@/domain/errors';
import type { DeviceShell, RunOptions } from '@/net/adb';

export const FOLDER = '/data/local/tmp/glacis';
export const JOURNAL = `${FOLDER}/journal.json`;
export const AUTHORITIES = '/data/misc/user/0/cacerts-added';
/** Deleting the setting would leave the proxy in force until the next boot. */
const NO_PROXY = ':0';

const Journal = z.object({
  /** `path` is known once it is installed, and is another for each installation. */
  app: z
    .object({ id: z.string().regex(/^\w[\w.]*$/), sha256: z.string(), path: z.string().optional() })
    .optional(),
  session: z.string().regex(/^\d+$/).optional(),
  proxy: z.object({ port: z.int(), before: z.string() }).optional(),
  authority: z
    .string()
    .regex(/^[\da-f]{8}\.0$/)
    .optional(),
});
export type Journal = z.infer<typeof Journal>;

/** Gives what the command printed, and refuses if it failed. */
export async function must(shell: DeviceShell, words: string[], options?: RunOptions): Promise<string> {
  const { status, text } = await shell.run(words, options);
  if (status === 0) return text;
  throw new Refusal(`The device ${shell.serial} refused "${words[0]}": ${text.slice(0, 300)}`);
}

export async function writeFile(shell: DeviceShell, path: string, text: string): Promise<void> {
  await must(shell, ['tee', path], { input: [Buffer.from(text)] });
}

export async function writeJournal(shell: DeviceShell, journal: Journal): Promise<void> {
  await must(shell, ['mkdir', '-p', FOLDER]);
  await writeFile(shell, `${JOURNAL}.new`, JSON.stringify(journal));
  await must(shell, ['mv', `${JOURNAL}.new`, JOURNAL]);
}

export async function readJournal(shell: DeviceShell): Promise<Journal | undefined> {
  const { status, text } = await shell.run(['cat', JOURNAL]);
  if (status !== 0) return undefined;
  try {
    return Journal.parse(JSON.parse(text));
  } catch {
    return {};
  }
}

export async function proxySetting(shell: DeviceShell): Promise<string> {
  const value = await must(shell, ['settings', 'get', 'global', 'http_proxy']);
  return value === 'null' || !value ? NO_PROXY : value;
}

export async function setProxy(shell: DeviceShell, value: string): Promise<void> {
  await must(shell, ['settings', 'put', 'global', 'http_proxy', value]);
}

export async function basePath(shell: DeviceShell, appId: string): Promise<string | undefined> {
  return /^package:(.*\/base\.apk)$/m.exec((await shell.run(['pm', 'path', appId])).text)?.[1];
}

/** Someone may have installed the app themselves since the journal was written. */
async function removeApp(
  shell: DeviceShell,
  { id, sha256, path }: NonNullable<Journal['app']>,
): Promise<void> {
  const installed = await basePath(shell, id);
  if (!installed) return;
  const isOurs = path ? path === installed : (await must(shell, ['sha256sum', installed])).startsWith(sha256);
  if (!isOurs) return;
  await shell.run(['am', 'force-stop', id]);
  await must(shell, ['pm', 'uninstall', id]);
}

async function removeProxy(
  shell: DeviceShell,
  { port, before }: NonNullable<Journal['proxy']>,
): Promise<void> {
  if ((await proxySetting(shell)) === `127.0.0.1:${port}`) await setProxy(shell, before);
  await shell.removeReverse(port);
}

/** Undoes all that it can, and says whether there was anything. After a failure the journal stays, for the next try. */
export async function undoChanges(shell: DeviceShell): Promise<boolean> {
  const journal = await readJournal(shell);
  if (!journal) return false;
  const { app, session, proxy, authority } = journal;
  const failures: unknown[] = [];
  const keep = (error: unknown): number => failures.push(error);
  if (session) await shell.run(['pm', 'install-abandon', session]).catch(keep);
  // The app goes first, or it would have a moment on the open network.
  if (app) await removeApp(shell, app).catch(keep);
  if (proxy) await removeProxy(shell, proxy).catch(keep);
  if (authority) await must(shell, ['rm', '-f', `${AUTHORITIES}/${authority}`]).catch(keep);
  if (failures.length > 0) throw failures[0];
  await must(shell, ['rm', '-rf', FOLDER]);
  return true;
}
