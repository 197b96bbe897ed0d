import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { realApp } from '../support/real-apps';
import { spawnServer } from '../support/server/process';
import { seconds } from './harness';
import { answerTimesDuring, milliseconds, onEachDatabase, percentile, timed } from './server-lab';

async function laterStart() {
  const folder = await mkdtemp(path.join(tmpdir(), 'glacis-bench-'));
  const times = [];
  while (times.length < 6) {
    let server;
    const options = { command: ['npm', 'start', '--'], detached: true };
    times.push(
      await timed(async () => (server = await spawnServer(['--port', '0', '--data', folder], options))),
    );
    await server.stop();
  }
  await rm(folder, { recursive: true });
  const ready = percentile(times.slice(1), 0.5) / 1000;
  return {
    measure: 'A later `npm start`, until ready (median of 5)',
    glacis: seconds(ready),
    goal: '3 s',
    met: ready <= 3,
  };
}

async function answersWhileScanning({ database, admin }) {
  const times = await answerTimesDuring(admin, async () => {
    for (let round = 0; round < 3; round++) {
      const { progress, error } = await admin.scanApp(realApp('D3'));
      if (progress !== 'done') throw new Error(error);
    }
  });
  const slowest = Math.max(...times);
  return [
    {
      measure: `API answers during three scans of the 18 MB app, p95 / slowest (${database})`,
      glacis: `${milliseconds(percentile(times, 0.95))} / ${milliseconds(slowest)}`,
      goal: '200 ms',
      met: slowest <= 200,
    },
  ];
}

export default async () => [await laterStart(), ...(await onEachDatabase(answersWhileScanning))];
