// Built servers and workers, each in its own process, around one PostgreSQL and one S3 store.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startSeaweed } from '../seaweed';
import { runSql, startPostgres } from './postgres';
import { BUILT, spawnServer } from './process';

/** One page with no security headers. Each loopback address of Linux is a host, and so an asset, of its own. */
async function startSites(count) {
  const answer = (_request, response) =>
    response.setHeader('content-type', 'text/html').end('<!doctype html><title>Site</title><p>Hello');
  const servers = Array.from({ length: count }, (_, index) =>
    createServer(answer).listen(0, `127.0.${1 + Math.floor(index / 250)}.${1 + (index % 250)}`),
  );
  await Promise.all(servers.map((server) => once(server, 'listening')));
  return {
    urls: servers.map((server) => `http://${server.address().address}:${server.address().port}/`),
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
