// The processes that share a PostgreSQL. Each names its key and its file store, by hashes, in its connections' names.
// Unlike a row, a connection does not outlive a crash, and is in no backup.
import { createHash } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { Refusal } from '@/domain/errors';
import type { ServerConfig } from './config';
import { keyFileOf } from './storage';

const markOf = (value: Buffer | string): string =>
  createHash('sha256').update('peer ').update(value).digest('hex').slice(0, 16);

/** One bucket has many addresses, so the id that it holds tells buckets apart. */
export function connectionName({ fileStore, dataFolder }: ServerConfig, key: Buffer): string {
  return `glacis ${markOf(key)} ${fileStore ? 'bucket' : markOf(`${hostname()} ${dataFolder}`)}`;
}

/** A live process is never quiet for long. The connections of a machine that lost power are. */
async function differingPeer(pool: pg.Pool, name: string): Promise<string | undefined> {
  const { rows } = await pool.query<{ name: string }>(
    `select application_name as name from pg_stat_activity
    where datname = current_database() and application_name like 'glacis % %' and application_name <> $1
      and state_change > now() - interval '15 seconds'`,
    [name],
  );
  return rows[0]?.name;
}

export async function requireLikePeers(pool: pg.Pool, config: ServerConfig, name: string): Promise<void> {
  // The connections of a process that has just ended take a moment to go.
  const peer = (await differingPeer(pool, name)) && (await sleep(1000).then(() => differingPeer(pool, name)));
  if (!peer) return;
  const [[, key, store], [, peerKey, peerStore]] = [name.split(' '), peer.split(' ')];
  const faults = [
    key !== peerKey && `another secret key than ${keyFileOf(config)}`,
    store !== peerStore && `another file store than ${config.fileStore ?? config.dataFolder}`,
  ];
  throw new Refusal(
    `A Glacis that is running on this database has ${faults.filter(Boolean).join(', and ')}. ` +
      'Every server and worker needs the same --secret-key-file and the same --file-store.',
  );
}

/** Processes that start together take turns: creating the same queue twice at once can deadlock. */
export async function inTurnWithPeers(pool: pg.Pool, work: () => Promise<void>): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query(`begin; select pg_advisory_xact_lock(hashtext('glacis start'))`);
    await work();
  } finally {
    await client.query('rollback').finally(() => client.release());
  }
}
