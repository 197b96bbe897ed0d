// The figures of the whole installation, as metrics. None names an organisation or a target.
import { sql } from 'kysely';
import { RUN_STATES } from '@/domain/server-health';
import { latestDailyBackup } from '../../../backup/automatic';
import type { Context } from '../../../context';
import { listQueues } from './service';
import { databaseHealth, fileTotals, listRuns } from './store';

export interface GaugeReading {
  name: string;
  help: string;
  samples: { labels?: Record<string, string>; value: number }[];
}

const JOB_STATES = ['running', 'waiting', 'postponed', 'failed'] as const;
const ENDINGS = ['done', 'stopped', 'error'];

const single = (name: string, help: string, value: number): GaugeReading => ({
  name,
  help,
  samples: [{ value }],
});

async function queueGauges(context: Context): Promise<GaugeReading[]> {
  const queues = await listQueues(context);
  return [
    {
      name: 'jobs',
      help: 'Jobs in each lane and state.',
      samples: queues.flatMap((queue) =>
        JOB_STATES.map((state) => ({ labels: { lane: queue.lane, state }, value: queue[state] })),
      ),
    },
    {
      name: 'job_wait_seconds',
      help: 'The age of the oldest job that is due and has not started.',
      samples: queues.map(({ lane, oldestWaitingTime }) => ({
        labels: { lane },
        value: oldestWaitingTime ? (Date.now() - +oldestWaitingTime) / 1000 : 0,
      })),
    },
  ];
}

async function scanGauge({ db }: Context): Promise<GaugeReading> {
  const { rows } = await sql<{ progress: string; count: number }>`
    select progress, count(*)::int from scan where end_time > now() - interval '1 hour' group by progress`.execute(
    db,
  );
  return {
    name: 'scans_ended_last_hour',
    help: 'Scans that ended in the last hour.',
    samples: ENDINGS.map((outcome) => ({
      labels: { outcome },
      value: rows.find(({ progress }) => progress === outcome)?.count ?? 0,
    })),
  };
}

export async function readGauges(context: Context): Promise<GaugeReading[]> {
  const runs = await listRuns(context);
  const running = runs.filter(({ state }) => state === 'RUNNING');
  const backup = await latestDailyBackup(context.platform.config.dataFolder);
  return [
    ...(await queueGauges(context)),
    await scanGauge(context),
    {
      name: 'processes',
      help: 'Servers and workers, of the latest 50.',
      samples: RUN_STATES.map((state) => ({
        labels: { state: state.toLowerCase() },
        value: runs.filter((run) => run.state === state).length,
      })),
    },
    single('workers', 'Running processes that take jobs.', running.filter((run) => run.isWorker).length),
    single(
      'disk_free_bytes',
      'The least free space of any running process.',
      Math.min(...running.map((run) => run.diskFree)),
    ),
    single('database_bytes', 'The size of the database.', (await databaseHealth(context)).size),
    single('file_bytes', 'The size of the stored files.', Number((await fileTotals(context)).size)),
    ...(backup
      ? [single('backup_time_seconds', 'When the embedded database was last backed up.', +backup / 1000)]
      : []),
  ];
}
