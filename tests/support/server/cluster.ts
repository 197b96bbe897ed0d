// Built servers and workers, each in its own process, around one PostgreSQL and one S3 store.
import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { startSeaweed } from '../seaweed';
import { runSql, startPostgres } from './postgres';
import { BUILT, spawnServer } from './process';

/** One page with no security headers. Each loopback address of Linux is a host, and so an asset, of its own. */
async function startSites(count) {
  const gate = new EventEmitter();
  let held;
  function answer(request, response) {
    if (held) return void gate.emit('held', held.push([request, response]));
    response.setHeader('content-type', 'text/html').end('<!doctype html><title>Site</title><p>Hello');
  }
  const servers = Array.from({ length: count }, (_, index) =>
    createServer(answer).listen(0, `127.0.${1 + Math.floor(index / 250)}.${1 + (index % 250)}`),
  );
  await Promise.all(servers.map((server) => once(server, 'listening')));
  return {
    urls: servers.map((server) => `http://${server.address().address}:${server.address().port}/`),
    /** Answers nothing until `scans` requests wait, and `work` has then been done. */
    async stall(scans, work) {
      held = [];
      while (held.length < scans) await once(gate, 'held');
      await work();
      const waiting = held;
      held = undefined;
      for (const [request, response] of waiting) answer(request, response);
    },
    stop: () => servers.forEach((server) => server.close().closeAllConnections()),
  };
}

/** Runs `work(cluster)`, and ends all that it started. Servers run no jobs. */
export async function inCluster({ sites: siteCount }, work) {
  const folder = await mkdtemp(path.join(tmpdir(), 'glacis-cluster-'));
  const keyFile = path.join(folder, 'secret.key');
  await writeFile(keyFile, randomBytes(32).toString('hex'));
  const [postgres, store, sites] = await Promise.all([
    startPostgres([]),
    startSeaweed(),
    startSites(siteCount),
  ]);
  const databaseUrl = `${postgres.url}postgres`;
  const shared = [
    ...['--database-url', databaseUrl, '--secret-key-file', keyFile, '--file-store', store.url],
    ...['--allow-private', '127.0.0.0/8', '--offline'],
  ];
  const starts = [];
  function start(command, flags) {
    starts.push(spawnServer([...shared, ...flags], { command, env: store.env }));
    return starts.at(-1);
  }
  const rows = async (statement) => (await runSql(databaseUrl, statement)).rows;
  const cluster = {
    postgres,
    rows,
    urls: sites.urls,
    stall: sites.stall,
    /** Waits until a transaction is about to add to the table, and keeps it there while `work` is done. */
    async beforeInsert(table, work) {
      const holder = new pg.Client(databaseUrl).on('error', () => undefined);
      await holder.connect();
      try {
        await holder.query(`begin; lock table ${table} in share mode`);
        await cluster.until(`select from pg_locks where relation = '${table}'::regclass and not granted`);
        await work();
      } finally {
        await holder.end();
      }
    },
    addServer: () =>
      start(
        [process.execPath, BUILT, 'serve'],
        [
          '--port',
          '0',
          '--no-worker',
          '--open-registration',
          '--data',
          path.join(folder, `${starts.length}`),
        ],
      ),
    /** `wrapper` is a command that runs it, such as `taskset`. */
    addWorker: (wrapper = []) => start([...wrapper, process.execPath, BUILT, 'worker'], ['--data', folder]),
    /** Waits until the statement gives a row. */
    async until(statement, patience = 600_000) {
      for (const end = Date.now() + patience; (await rows(statement)).length === 0; await sleep(250))
        if (Date.now() > end) throw new Error(`Gave up waiting on ${statement}`);
    },
    idle: (patience) =>
      cluster.until('select where not exists (select from job where end_time is null)', patience),
  };
  try {
    return await work(cluster);
  } finally {
    await Promise.allSettled(starts.map(async (started) => (await started).stop('SIGKILL')));
    sites.stop();
    await Promise.all([postgres.stop(), store.stop()]);
    await rm(folder, { recursive: true, force: true });
  }
}
