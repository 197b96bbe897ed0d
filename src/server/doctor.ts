// `glacis doctor`: it reads an installation and changes nothing in it.
import { execFile } from 'node:child_process';
import { constants } from 'node:fs';
import { access, stat, statfs } from 'node:fs/promises';
import { promisify } from 'node:util';
import type pg from 'pg';
import satisfies from 'semver/functions/satisfies.js';
import { messageOf, Refusal } from '@/domain/errors';
import { LOW_DISK_BYTES } from '@/domain/server-health';
import { DAY_MS } from '@/domain/time-zone';
import { counted } from '@/domain/wording';
import { findChromium } from '@/net/chromium';
import { engines } from '../../package.json';
import { latestDailyBackup } from './backup/automatic';
import { countMissing } from './backup/load';
import { appliedMigrations, isNewer, isUpToDate, NEWER_DATABASE } from './db/migrate';
import { DISK_FULL, RESERVE_BYTES } from './files/disk-room';
import { openFileStore, requireOwnStore } from './files/open-store';
import { reading } from './operator';
import { requireFittingKey } from './secrets';
import { keyFileOf, type Storage } from './storage';

export interface Diagnosis {
  check: string;
  result: 'ok' | 'warning' | 'failed';
  detail: string;
}

/** An examination that finds a fault throws it. */
type Outcome = string | { warning: string };

const MAX_CLOCK_GAP_S = 5;

async function diagnose(check: string, examine: () => Promise<Outcome>): Promise<Diagnosis> {
  try {
    const outcome = await examine();
    return typeof outcome === 'string'
      ? { check, result: 'ok', detail: outcome }
      : { check, result: 'warning', detail: outcome.warning };
  } catch (error) {
    return { check, result: 'failed', detail: messageOf(error) };
  }
}

async function valueOf<T>(pool: pg.Pool, text: string): Promise<T | undefined> {
  return (await pool.query<[T]>({ text, rowMode: 'array' })).rows[0]?.[0];
}

async function node(): Promise<Outcome> {
  if (!satisfies(process.versions.node, engines.node))
    throw new Refusal(`Glacis needs Node ${engines.node}.`);
  return process.versions.node;
}

async function chromium(): Promise<Outcome> {
  const found = findChromium();
  if ('missing' in found)
    return { warning: `${found.missing} Until then, web scans run no scripts and no UI rules.` };
  return (await promisify(execFile)(found.path, ['--version'], { timeout: 30_000 })).stdout.trim();
}

async function folder({ dataFolder }: Storage): Promise<Outcome> {
  await access(dataFolder, constants.W_OK).catch(() => {
    throw new Refusal(
      `${dataFolder} is not there, or this user cannot write to it. Give the server's --data.`,
    );
  });
  const { bavail, bsize } = await statfs(dataFolder);
  if (bavail * bsize < RESERVE_BYTES) throw new Refusal(DISK_FULL);
  const free = `${((bavail * bsize) / 1024 ** 3).toFixed(1)} GB free in ${dataFolder}`;
  return bavail * bsize < LOW_DISK_BYTES ? { warning: `Only ${free}.` } : free;
}

async function backups({ dataFolder }: Storage): Promise<Outcome> {
  const latest = await latestDailyBackup(dataFolder);
  if (!latest)
    return { warning: 'There is no daily backup yet. A running server makes the first within two hours.' };
  const when = `The latest is of ${latest.toISOString()}.`;
  return Date.now() - +latest > 2 * DAY_MS
    ? { warning: `${when} They are made only while the server runs.` }
    : when;
}

async function database(pool: pg.Pool): Promise<Outcome> {
  const version = await valueOf<string>(pool, `select split_part(current_setting('server_version'), ' ', 1)`);
  if (parseInt(version ?? '') < 15)
    throw new Refusal(`PostgreSQL ${version} is too old. Glacis needs 15 or later.`);
  if (!(await valueOf(pool, `select 1 from pg_available_extensions where name = 'pg_trgm'`)))
    throw new Refusal('PostgreSQL lacks the pg_trgm extension. Install its contrib package.');
  const applied = await appliedMigrations(pool);
  if (isNewer(applied)) throw new Refusal(NEWER_DATABASE);
  if (isUpToDate(applied)) return `PostgreSQL ${version}, up to date`;
  return { warning: `The next start will ${applied.length > 0 ? 'upgrade' : 'create'} its tables.` };
}

async function clock(pool: pg.Pool): Promise<Outcome> {
  const gap = Math.abs(Number(await valueOf<Date>(pool, 'select clock_timestamp()')) - Date.now()) / 1000;
  const detail = `${Math.round(gap)} s from the database's`;
  return gap > MAX_CLOCK_GAP_S
    ? { warning: `It is ${detail}. One-time codes and schedules need them to agree.` }
    : detail;
}

async function secretKey(pool: pg.Pool, storage: Storage): Promise<Outcome> {
  const file = keyFileOf(storage);
  await requireFittingKey(pool, file);
  const isOpen = process.platform !== 'win32' && (await stat(file)).mode & 0o004;
  return isOpen ? { warning: `Every user of this machine may read ${file}. Run chmod 600 on it.` } : file;
}

async function files(pool: pg.Pool, storage: Storage): Promise<Outcome> {
  await requireOwnStore(pool, storage);
  const missing = await countMissing(pool, await openFileStore(storage));
  if (missing > 0) throw new Refusal(`It lacks ${counted(missing, 'file')} that the database names.`);
  return 'It has every file that the database names';
}

async function jobs(pool: pg.Pool): Promise<Outcome> {
  const count = async (rows: string): Promise<number> =>
    Number(await valueOf(pool, `select count(*) from ${rows}`));
  const workers = await count(
    `server_run where is_worker and stop_time is null and seen_time > now() - interval '1 minute'`,
  );
  const failed = await count(`job where status = 'FAILURE' and discard_time is null and fault is not null`);
  if (workers === 0) return { warning: 'No server or worker is running jobs, so no scan will start.' };
  if (failed > 0) return { warning: `${counted(failed, 'job')} met an internal error. See /admin/fixit.` };
  return `${counted(workers, 'worker')} running`;
}

async function ofDatabase(pool: pg.Pool, storage: Storage): Promise<Diagnosis[]> {
  const first = await diagnose('Database', () => database(pool));
  if (first.result !== 'ok') return [first];
  return [
    first,
    ...(storage.databaseUrl ? [await diagnose('Clock', () => clock(pool))] : []),
    await diagnose('Secret key', () => secretKey(pool, storage)),
    await diagnose('File store', () => files(pool, storage)),
    await diagnose('Jobs', () => jobs(pool)),
  ];
}

export async function examine(storage: Storage): Promise<Diagnosis[]> {
  return [
    await diagnose('Node', node),
    await diagnose('Chromium', chromium),
    await diagnose('Data folder', () => folder(storage)),
    ...(await reading(storage, (pool) => ofDatabase(pool, storage)).catch((error: unknown): Diagnosis[] => [
      { check: 'Database', result: 'failed', detail: messageOf(error) },
    ])),
    ...(storage.databaseUrl ? [] : [await diagnose('Backups', () => backups(storage))]),
  ];
}
