// The embedded database does not sync to disk, so Glacis keeps copies of it that do.
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import type pg from 'pg';
import { DAY_MS, HOUR_MS } from '@/domain/time-zone';
import { requireRoom } from '../files/disk-room';
import type { Schedule } from '../queue/definition';
import { dump } from './dump';
import { withSnapshot } from './snapshot';

const KEPT = { daily: 7, 'before-upgrade': 3 };
type Kind = keyof typeof KEPT;

const folderOf = (dataFolder: string): string => path.join(dataFolder, 'backups');

/** Such as `2031-05-17T093000Z`, which sorts by time and is a file name everywhere. */
export const timeStamp = (): string => new Date().toISOString().replace(/:|\.\d+/g, '');

/** Newest first. */
async function backupsOf(dataFolder: string, kind: Kind, ending = '.tar'): Promise<string[]> {
  const names = await readdir(folderOf(dataFolder)).catch(() => []);
  const ours = names.filter((name) => name.startsWith(`${kind}-`) && name.endsWith(ending));
  return ours
    .sort()
    .reverse()
    .map((name) => path.join(folderOf(dataFolder), name));
}

export async function latestDailyBackup(dataFolder: string): Promise<Date | undefined> {
  const [latest] = await backupsOf(dataFolder, 'daily');
  return latest ? (await stat(latest)).mtime : undefined;
}

/** The oldest of its kind goes only once the new one is on disk. */
export async function keepBackup(pool: pg.Pool, dataFolder: string, kind: Kind): Promise<string> {
  for (const unfinished of await backupsOf(dataFolder, kind, '.part')) await rm(unfinished);
  const earlier = await backupsOf(dataFolder, kind);
  await requireRoom(dataFolder, earlier[0] ? (await stat(earlier[0])).size : 0);
  await mkdir(folderOf(dataFolder), { recursive: true });
  const file = path.join(folderOf(dataFolder), `${kind}-${timeStamp()}.tar`);
  await dump({ pool }, file);
  for (const old of earlier.filter((one) => one !== file).slice(KEPT[kind] - 1)) await rm(old);
  return file;
}

/** It looks each hour, since a laptop is not on at a set time. A database under an hour old is left alone. */
export function backUpDaily(pool: pg.Pool): Schedule {
  return {
    name: 'back-up',
    cron: '43 * * * *',
    async run({ config: { databaseUrl, dataFolder } }) {
      if (databaseUrl) return;
      const { rows } = await pool.query<{ made: Date }>(
        'select min(timestamp)::timestamptz as made from kysely_migration',
      );
      const latest = await latestDailyBackup(dataFolder);
      const due = latest ? +latest + DAY_MS - HOUR_MS / 2 : Number(rows[0]?.made) + HOUR_MS;
      if (Date.now() >= due)
        await withSnapshot(pool, dataFolder, (copy) => keepBackup(copy, dataFolder, 'daily'));
    },
  };
}
