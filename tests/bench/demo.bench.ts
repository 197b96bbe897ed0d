import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { register } from '../support/server/client';
import { spawnServer } from '../support/server/process';
import { seconds } from './harness';
import { timed } from './server-lab';

export default async function () {
  const folder = await mkdtemp(path.join(tmpdir(), 'glacis-bench-'));
  let server, user;
  try {
    const elapsed = await timed(async () => {
      server = await spawnServer(['--demo', '--port', '0', '--data', folder]);
      user = await register(server);
      do await sleep(500);
      while ((await user.call('{ serverInfo { demo { jobsLeft } } }')).demo.jobsLeft > 0);
    });
    const { scans } = await user.call('{ scans { scans { progress ticketChanges { opened } } } }');
    const tickets = scans.reduce((sum, { ticketChanges }) => sum + ticketChanges.opened, 0);
    return [
      {
        measure: '`--demo` on an empty folder, from start to the last scan',
        glacis: `${seconds(elapsed / 1000)} for ${scans.length} scans and ${tickets} tickets`,
        goal: '60 s',
        met: elapsed <= 60_000 && tickets > 0 && scans.every(({ progress }) => progress === 'done'),
      },
    ];
  } finally {
    await server?.stop();
    await rm(folder, { recursive: true });
  }
}
