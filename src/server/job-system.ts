import type pg from 'pg';
import type { Logger } from 'pino';
import { areas } from './all-areas';
import { backUpDaily } from './backup/automatic';
import type { Platform } from './context';
import { vacuumEmbedded } from './db/upkeep';
import { sweepFiles } from './files/files';
import { deliverMail } from './mail';
import { Courier } from './queue/courier';
import { Worker } from './queue/worker';

/** The queue and its worker, knowing the jobs and schedules of every area. */
export function createJobSystem(
  pool: pg.Pool,
  log: Logger,
): { courier: Courier; workerFor(platform: Platform): Worker } {
  const jobs = [deliverMail, ...areas.flatMap((area) => area.jobs ?? [])];
  const schedules = [
    vacuumEmbedded,
    sweepFiles,
    backUpDaily(pool),
    ...areas.flatMap((area) => area.schedules ?? []),
  ];
  return {
    courier: new Courier(
      pool,
      log,
      jobs,
      schedules.map(({ name }) => name),
    ),
    workerFor: (platform) => new Worker(platform, jobs, schedules),
  };
}
