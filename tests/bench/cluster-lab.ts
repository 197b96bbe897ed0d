import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { cpuSecondsOf } from './server-lab';

/** Waits for all jobs. It keeps one connection, since opening one for each look would take a tenth of a core. */
export async function allScansDone({ postgres }) {
  const client = new pg.Client(`${postgres.url}postgres`);
  await client.connect();
  try {
    while ((await client.query('select from job where end_time is null limit 1')).rowCount) await sleep(250);
    const [failed] = (await client.query(`select error from scan where progress <> 'done'`)).rows;
    if (failed) throw new Error(failed.error);
  } finally {
    await client.end();
  }
}

/** Of all its processes, running or ended. */
export function databaseCpuSeconds({ postgres }) {
  const pid = postgres.pid();
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
  return children.reduce(
    (sum, child) => sum + cpuSecondsOf(child),
    cpuSecondsOf(pid, { withChildren: true }),
  );
}
