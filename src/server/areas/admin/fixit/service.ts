import { z } from 'zod';
import { Refusal } from '@/domain/errors';
import { audit } from '../../../audit';
import { asSystem, type Context } from '../../../context';
import { endJob, enqueue, requeueJob } from '../../../queue/jobs';
import { actingFor } from '../../accounts/acting';
import { failScan } from '../../scans/landing-service';
import { lockJobOfScan, restartScan, resumeLanding } from '../../scans/repair-service';
import { getScan } from '../../scans/scan-service';
import { settleFailedScan } from '../../tickets/settle-job';
import { changeAsStaff } from '../as-staff';
import * as store from './store';

const GIVEN_UP = "The server's staff gave this scan up, because it was stuck.";

/** A job runs with the access that it was given at its start. */
async function hasSameAccess(context: Context, job: store.FailedJob): Promise<boolean> {
  const { userId, role, ownerIds } = job.access;
  if (userId === null) return true;
  const { access: now } = await actingFor(asSystem(context, job.organisationId), userId, []);
  return (
    now.role === role &&
    (now.ownerIds === null || (ownerIds?.every((id) => now.ownerIds?.includes(id)) ?? false))
  );
}

/** Undefined for a job that may be run again. */
export async function whyNoRetry(context: Context, job: store.FailedJob): Promise<string | undefined> {
  const route = context.platform.courier.routeNamed(job.name);
  if (!route) return 'This version of Glacis has no such job.';
  if (job.isArchived && !route.evenIfArchived) return 'Its organisation is archived.';
  if (!(await hasSameAccess(context, job))) return 'Whoever started it no longer has the same access.';
  if ('onFailure' in route && job.scanId === null)
    return 'What it worked on has been closed or removed. Its user can start it again.';
  return undefined;
}

async function lockFailed(context: Context, id: string): Promise<store.FailedJob> {
  const job = z.guid().safeParse(id).success && (await store.lockFailedJob(context, id));
  if (!job) throw new Refusal('Failed job not found. It may have been retried or discarded.', 'NOT_FOUND');
  return job;
}

/** A landing that broke off has stored some findings, and none of those has reached its ticket. */
async function closeFailure(context: Context, scanId: number): Promise<void> {
  await store.dismissJobsOfScan(context, scanId);
  if ((await getScan(context, scanId)).sealedTime) await enqueue(context, settleFailedScan, { scanId });
}

export function retryJob(outer: Context, id: string): Promise<void> {
  return changeAsStaff(outer, async (context) => {
    const job = await lockFailed(context, id);
    const reason = await whyNoRetry(context, job);
    if (reason) throw new Refusal(`This job cannot be retried. ${reason}`, 'CONFLICT');
    const { name, organisationId, scanId } = job;
    const own = asSystem(context, job.organisationId);
    if (scanId === null) await requeueJob(own, id);
    else {
      await closeFailure(own, scanId);
      await restartScan(own, scanId);
    }
    await audit(context, 'admin.job-retry', { jobId: id, name, organisationId, scanId });
  });
}

export function discardJobs(outer: Context, ids: string[]): Promise<void> {
  return changeAsStaff(outer, async (context) => {
    if (ids.length < 1 || ids.length > 100) throw new Refusal('Discard from 1 to 100 jobs at a time.');
    const jobs: store.FailedJob[] = [];
    for (const id of [...new Set(ids)].sort()) jobs.push(await lockFailed(context, id));
    for (const job of jobs) {
      if (job.scanId === null) await store.dismissJob(context, job.id);
      else await closeFailure(asSystem(context, job.organisationId), job.scanId);
    }
    await audit(context, 'admin.job-discard', { jobIds: jobs.map(({ id }) => id) });
  });
}

/** Takes the scan from whatever attempt may still hold it. The locks are taken in the order that its jobs use. */
async function seizeStuck(context: Context, scanId: number): Promise<Context> {
  const find = async (): Promise<store.StuckScan> => {
    const [scan] = await store.listStuckScans(context, scanId);
    if (!scan) throw new Refusal('Stuck scan not found. It may have moved on.', 'NOT_FOUND');
    return scan;
  };
  const own = asSystem(context, (await find()).organisationId);
  const landingJobs = await store.lockLandingJobs(context, scanId);
  await lockJobOfScan(own, scanId);
  await find();
  for (const id of landingJobs) await endJob(own, id, 'REVOKED');
  return own;
}

export function retryStuckScan(outer: Context, scanId: number): Promise<void> {
  return changeAsStaff(outer, async (context) => {
    const own = await seizeStuck(context, scanId);
    await ((await getScan(own, scanId)).landing ? resumeLanding : restartScan)(own, scanId);
    await audit(context, 'admin.scan-retry', { scanId, organisationId: own.access.organisationId });
  });
}

export function discardStuckScan(outer: Context, scanId: number): Promise<void> {
  return changeAsStaff(outer, async (context) => {
    const own = await seizeStuck(context, scanId);
    await failScan(own, { scanId }, GIVEN_UP);
    await closeFailure(own, scanId);
    await audit(context, 'admin.scan-discard', { scanId, organisationId: own.access.organisationId });
  });
}
