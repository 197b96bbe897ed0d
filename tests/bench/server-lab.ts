import { readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pino } from 'pino';
import { openDatabase } from '@/server/db/open';
import { register } from '../support/server/client';
import { startPostgres } from '../support/server/postgres';
import { spawnServer } from '../support/server/process';

export const DATABASES = ['PGlite', 'PostgreSQL'];
export const DATABASE_BYTES = `select sum(pg_total_relation_size(oid))::float8 as bytes
  from pg_class where relkind = 'r' and relnamespace = 'public'::regnamespace`;

/**
 * Runs `work(lab)` against the built server, in its own process, on a new database of the given kind.
 * - `lab.admin`: a Client of a new organisation. `lab.server`: `{ url, pid }`.
 * - `lab.direct(({ db, pool }) => …)`: stops the server, opens the database for seeding or for a baseline,
 *   then analyses it and starts the server again.
 */
export async function inLab(database, work) {
  const dataFolder = await mkdtemp(path.join(tmpdir(), 'glacis-bench-'));
  const postgres = database === 'PostgreSQL' ? await startPostgres([]) : undefined;
  const databaseUrl = postgres && `${postgres.url}postgres`;
  const flags = [
    '--port',
    '0',
    '--data',
    dataFolder,
    '--allow-private',
    '127.0.0.0/8',
    '--offline',
    '--open-registration',
  ];
  if (databaseUrl) flags.push('--database-url', databaseUrl);
  const server = {};
  const start = async () => Object.assign(server, await spawnServer(flags));

  async function direct(use) {
    await server.stop();
    const connection = await openDatabase({ dataFolder, databaseUrl }, pino({ level: 'silent' }));
    try {
      const result = await use(connection);
      await connection.pool.query('vacuum analyze');
      return result;
    } finally {
      await connection.close();
      await start();
    }
  }

  try {
    await start();
    return await work({ database, databaseUrl, server, dataFolder, direct, admin: await register(server) });
  } finally {
    await server.stop?.();
    await postgres?.stop();
    await rm(dataFolder, { recursive: true, force: true });
  }
}

/** The rows of `work` on each database in turn. */
export async function onEachDatabase(work) {
  const rows = [];
  for (const database of DATABASES) rows.push(...(await inLab(database, work)));
  return rows;
}

export async function timed(action) {
  const started = performance.now();
  await action();
  return performance.now() - started;
}

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const milliseconds = (value) => `${Math.round(value)} ms`;

/** Asks a small question, with a pause between, until `action` ends, and gives how long each answer took. */
export async function answerTimesDuring(client, action, pause = 20) {
  const times = [];
  let running = true;
  const finished = action().finally(() => (running = false));
  while (running) {
    times.push(await timed(() => client.call('{ scans(numberElements: 10) { scans { id progress } } }')));
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  await finished;
  return times;
}

/** Of its children, only those count that have ended. */
export function cpuSecondsOf(pid, { withChildren = false } = {}) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return fields.slice(11, withChildren ? 15 : 13).reduce((sum, ticks) => sum + Number(ticks), 0) / 100;
}

export const residentMegabytes = (pid) =>
  /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024;
