// Workers on PostgreSQL and an S3 store, working off a queue. On two cores, those two share the workers' cores.
import { availableParallelism } from 'node:os';
import { realApp } from '../support/real-apps';
import { register } from '../support/server/client';
import { inCluster } from '../support/server/cluster';
import { allScansDone, databaseCpuSeconds } from './cluster-lab';
import { GLACIS, measure, seconds } from './harness';
import { cpuSecondsOf, timed } from './server-lab';

const CORES = ['0', '1'];
const APPS = ['D1', 'D2', 'D3'].map((name) => realApp(name));
const SITES = 40;

/** What the machine allows: `glacis scan`, which shares nothing, on two cores against one. */
async function ceiling() {
  async function scanOn(core) {
    for (const app of APPS)
      await measure(['taskset', '-c', core, ...GLACIS, 'scan', app, '--profile', 'full']);
  }
  const alone = await timed(() => scanOn(CORES[0]));
  return (2 * alone) / (await timed(() => Promise.all(CORES.map(scanOn))));
}

/** The workers are paused while the queue is filled, so that the time is theirs alone. */
async function race(cluster, workers, { targets, start }) {
  const signal = (name) => workers.forEach(({ pid }) => process.kill(pid, name));
  const spent = () => [
    workers.reduce((sum, { pid }) => sum + cpuSecondsOf(pid, { withChildren: true }), 0),
    databaseCpuSeconds(cluster),
  ];
  signal('SIGSTOP');
  try {
    for (const target of targets) await start(target);
  } finally {
    signal('SIGCONT');
  }
  const before = spent();
  const time = await timed(() => allScansDone(cluster));
  const [worker, database] = spent().map((total, index) => (total - before[index]) / targets.length);
  return { rate: (targets.length * 60_000) / time, worker, database };
}

function rowsOf({ name, targets, results: [one, two], peer }) {
  return [
    {
      measure: `${targets.length} ${name}: scans a minute, two workers / one, each held to one core`,
      glacis: `${two.rate.toFixed(1)} / ${one.rate.toFixed(1)}: ${(two.rate / one.rate).toFixed(2)} ×`,
      peer,
      goal: '1.7 ×',
      met: availableParallelism() < 2 ? undefined : two.rate / one.rate >= 1.7,
    },
    {
      measure: 'CPU time of one of them, on a worker / in PostgreSQL',
      glacis: `${seconds(one.worker)} / ${seconds(one.database)}`,
    },
  ];
}

export default async function () {
  const peer = `${(await ceiling()).toFixed(2)} × with no server`;
  return inCluster({ sites: SITES }, async (cluster) => {
    const admin = await register(await cluster.addServer());
    const loads = [
      {
        name: 'Full Scans of real apps',
        targets: Array(8).fill(APPS).flat(),
        start: (app) => admin.startAppScan(app, 'android', 'Full Scan'),
        results: [],
        peer,
      },
      {
        name: 'Fast Scans of one-page sites',
        targets: cluster.urls,
        start: (url) => admin.startWebScan(url),
        results: [],
      },
    ];
    const workers = [];
    for (const core of CORES) {
      workers.push(await cluster.addWorker(['taskset', '-c', core]));
      for (const load of loads) {
        // This pass makes the tickets, and warms the worker that has just started.
        await race(cluster, workers, { ...load, targets: [...new Set(load.targets)] });
        load.results.push(await race(cluster, workers, load));
      }
    }
    return loads.flatMap(rowsOf);
  });
}
