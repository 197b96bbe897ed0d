// Each batch reads the setting anew, so an Admin who lifts it stops a run.
import { audit } from '../../../audit';
import { transact, type Context } from '../../../context';
import { batchesOf, walkById } from '../../../db/batches';
import type { JobDefinition, JobRun, Schedule } from '../../../queue/definition';
import { eachApart } from '../../../queue/each-apart';
import { enqueue } from '../../../queue/jobs';
import { dueApps, lockApps, removeApps } from './app-store';
import { organisationsToPrune, readRetention } from './policy-store';
import * as records from './record-store';

const SCANS_AT_ONCE = 50;

async function pruneSomeApps(context: Context, batch: { id: number; hash: string }[]): Promise<void> {
  const { appRetentionDays: days } = await readRetention(context);
  if (days === null) return;
  const [ids, hashes] = [batch.map(({ id }) => id), batch.map(({ hash }) => hash)];
  await lockApps(context, ids, hashes);
  const stillDue = new Set((await dueApps(context, days, hashes)).flatMap(({ scanIds }) => scanIds));
  const scanIds = ids.filter((id) => stillDue.has(id));
  if (scanIds.length === 0) return;
  await removeApps(context, scanIds);
  await audit(context, 'retention.prune-apps', { days, scanIds });
}

async function pruneApps(run: JobRun): Promise<void> {
  const { appRetentionDays: days } = await readRetention(run.context);
  const apps = days === null ? [] : await dueApps(run.context, days);
  const scans = apps.flatMap(({ hash, scanIds }) => scanIds.map((id) => ({ id, hash })));
  for (const batch of batchesOf(scans, SCANS_AT_ONCE))
    await run.transact((context) => pruneSomeApps(context, batch));
}

async function markSomeScans(context: Context, afterId: number): Promise<{ id: number }[]> {
  const { recordRetentionDays: days } = await readRetention(context);
  if (days === null) return [];
  const batch = await records.lockDueScans(context, days, afterId, SCANS_AT_ONCE);
  const scanIds = await records.markScans(
    context,
    days,
    batch.map(({ id }) => id),
  );
  if (scanIds.length > 0) await audit(context, 'retention.prune-records', { days, scanIds });
  return batch;
}

/** Gives whether there may be more. */
async function emptySome(context: Context): Promise<boolean> {
  const scanId = await records.nextMarkedScan(context);
  if (scanId === undefined) return false;
  if (!(await records.deleteSomeRecords(context, scanId))) await records.finishScan(context, scanId);
  return true;
}

async function pruneRecords(run: JobRun): Promise<void> {
  await walkById(async (afterId) => {
    const batch = await run.transact((context) => markSomeScans(context, afterId));
    for (let more = true; more;) more = await run.transact(emptySome);
    return batch;
  });
}

export const pruneJob: JobDefinition<object> = {
  name: 'scan.prune',
  lane: 'tasks',
  async run(run) {
    await pruneApps(run);
    await pruneRecords(run);
  },
};

export const pruneDaily: Schedule = {
  name: 'prune-scans',
  cron: '7 3 * * *',
  run: async (platform) =>
    eachApart(platform, await organisationsToPrune(platform), (outer) =>
      transact(outer, (context) => enqueue(context, pruneJob, {})),
    ),
};
