// A worker on PostgreSQL and an S3 store, under Fast Scans of one-page sites. GLACIS_BENCH_SCANS shortens the run.
import { register } from '../support/server/client';
import { inCluster } from '../support/server/cluster';
import { allScansDone } from './cluster-lab';
import { megabytes, seconds } from './harness';
import { cpuSecondsOf, DATABASE_BYTES, percentile, residentMegabytes } from './server-lab';

const SCANS = Number(process.env.GLACIS_BENCH_SCANS ?? 1000);
const ROUNDS = 10;
const PER_ROUND = Math.ceil(SCANS / ROUNDS);

const kilobytes = (bytes) => `${Math.round(bytes / 1024)} kB`;

/** The first round meets each site as a new asset, and the rest scan them again. */
export default function () {
  return inCluster({ sites: PER_ROUND }, async (cluster) => {
    const server = await cluster.addServer();
    const worker = await cluster.addWorker();
    const admin = await register(server);
    const read = async () => {
      const [{ bytes }] = await cluster.rows(DATABASE_BYTES);
      const cpu = cpuSecondsOf(worker.pid, { withChildren: true });
      return { bytes, cpu, worker: residentMegabytes(worker.pid), server: residentMegabytes(server.pid) };
    };
    const readings = [await read()];
    while (readings.length <= ROUNDS) {
      for (const url of cluster.urls) await admin.startWebScan(url);
      await allScansDone(cluster);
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
