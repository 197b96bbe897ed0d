// Opening the embedded database writes to it. So the data folder says beside it which release it needs.
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Refusal } from '@/domain/errors';
import { version } from '../../../package.json';
import { isNewer } from './migrate';
import { migrations } from './migrations/all';

const markIn = (dataFolder: string): string => path.join(dataFolder, 'release');

/** A folder without a mark is judged by its database's own list of migrations. */
export async function refuseNewerFolder(dataFolder: string): Promise<void> {
  const text = await readFile(markIn(dataFolder), 'utf8').catch(() => '');
  const [, writer, migration] = /^(\S+) (\S+)\n/.exec(text) ?? [];
  if (migration && isNewer([migration])) {
    throw new Refusal(
      `The data folder ${dataFolder} was written by a newer release of Glacis (${writer}), and is left as it is. Upgrade Glacis to open it.`,
    );
  }
}

export async function markRelease(dataFolder: string): Promise<void> {
  await writeFile(markIn(dataFolder), `${version} ${Object.keys(migrations).at(-1)}\n`);
}
