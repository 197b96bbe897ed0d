// Workers on PostgreSQL and an S3 store, under Fast Scans of one-page sites. GLACIS_BENCH_SCANS shortens the long run.
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { register } from '../support/server/client';
import { inCluster } from '../support/server/cluster';
import { megabytes, seconds } from './harness';
import { cpuSecondsOf, percentile, timed } from './server-lab';

const SCANS = Number(process.env.GLACIS_BENCH_SCANS ?? 1000);
const ROUNDS = 10;
const PER_ROUND = Math.ceil(SCANS / ROUNDS);
const RACE = Math.min(60, SCANS);

const residentMegabytes = (pid) =>
  Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
const kilobytes = (bytes) => `${Math.round(bytes / 1024)} kB`;

async function scanEach({ idle, rows }, admin, urls) {
  for (const url of urls) await admin.startWebScan(url);
  await idle();
  const [failed] = await rows(`select error from scan where progress <> 'done'`);
  if (failed) throw new Error(failed.error);
}

function twoAgainstOne() {
  return inCluster({ sites: RACE }, async (cluster) => {
    const admin = await register(await cluster.addServer());
    const rates = [];
    for (const core of ['0', '1']) {
      await cluster.addWorker(['taskset', '-c', core]);
      // The first pass makes the tickets, and warms the worker that has just started.
      await scanEach(cluster, admin, core === '0' ? cluster.urls : cluster.urls.slice(0, 10));
      rates.push((RACE * 60_000) / (await timed(() => scanEach(cluster, admin, cluster.urls))));
    }
    const [one, two] = rates;
    return {
      measure: `Scans a minute, two workers / one, each held to one core (${RACE} scans)`,
      glacis: `${Math.round(two)} / ${Math.round(one)}: ${(two / one).toFixed(2)} times`,
      goal: '1.7 times',
      met: availableParallelism() < 2 ? undefined : two / one >= 1.7,
    };
  });
}

/** The first round meets each site as a new asset, and the rest scan them again. */
function longRun() {
  return inCluster({ sites: PER_ROUND }, async (cluster) => {
    const server = await cluster.addServer();
    const worker = await cluster.addWorker();
    const admin = await register(server);
    const read = async () => {
      const [{ bytes }] = await cluster.rows(`select sum(pg_total_relation_size(oid))::float8 as bytes
        from pg_class where relkind = 'r' and relnamespace = 'public'::regnamespace`);
      const cpu = cpuSecondsOf(worker.pid, { withChildren: true });
      return { bytes, cpu, worker: residentMegabytes(worker.pid), server: residentMegabytes(server.pid) };
    };
    const readings = [await read()];
    while (readings.length <= ROUNDS) {
      await scanEach(cluster, admin, cluster.urls);
      readings.push(await read());
    }
    const [empty, first, last] = [readings[0], readings[1], readings.at(-1)];
    const perRescan = (figure) => (last[figure] - first[figure]) / (PER_ROUND * (ROUNDS - 1));
    const memoryOf = (name) => {
      const median = (some) =>
        percentile(
          some.map((reading) => reading[name]),
          0.5,
        );
      const [early, late] = [median(readings.slice(2, 5)), median(readings.slice(-3))];
      return {
        measure: `Memory of the ${name}, early / late in ${PER_ROUND * ROUNDS} scans`,
        glacis: `${megabytes(early)} / ${megabytes(late)}`,
        goal: 'within 10% over 1,000',
        met: SCANS < 1000 ? undefined : late <= early * 1.1,
      };
    };
    return [
      memoryOf('worker'),
      memoryOf('server'),
      {
        measure: "A rescan: CPU time of the worker and its scan's process / growth of the database",
        glacis: `${seconds(perRescan('cpu'))} / ${kilobytes(perRescan('bytes'))}`,
      },
      {
        measure: `A new asset with its first scan, findings and tickets: growth of the database (${PER_ROUND} assets)`,
        glacis: kilobytes((first.bytes - empty.bytes) / PER_ROUND),
      },
    ];
  });
}

export default async () => [await twoAgainstOne(), ...(await longRun())];
