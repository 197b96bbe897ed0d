import { sql, type RawBuilder, type Updateable } from 'kysely';
import { Refusal } from '@/domain/errors';
import { RUNNING_STATUSES } from '@/domain/job';
import { systemAccess, type Access } from '../access';
import { onceCommitted, transact, type Context } from '../context';
import { json } from '../db/json';
import type { Tables } from '../db/tables';
import type { Route } from './courier';
import type { EventType } from './definition';
import type { Job } from './tables';

/** How long a job may go without a sign of life before it is sent again. */
export const LEASE_SECONDS = 30;

export function freshLease(delaySeconds = 0): RawBuilder<Date> {
  return sql`now() + make_interval(secs => ${LEASE_SECONDS + delaySeconds})`;
}

/** Names a job and its data, so that a service can start one without importing its code. */
export interface JobType<Data> extends Route {
  /** Never set. It carries the type of the job's data. */
  data?: Data;
}

interface JobOptions {
  /** For a path that names the job. */
  id?: string;
  /** With a title, the job is listed for the user who started it. */
  title?: string;
  /** The portal page that shows its outcome. */
  path?: string;
  /** Defaults to the caller's. */
  access?: Access;
  delaySeconds?: number;
}

export async function enqueue<Data>(
  outer: Context,
  { name, lane }: JobType<Data>,
  data: NoInfer<Data>,
  { id, title, path, access = outer.access, delaySeconds }: JobOptions = {},
): Promise<Job> {
  return transact(outer, async (context) => {
    const { userId, trail } = context.cause ?? { userId: context.access.userId, trail: [] };
    const job = await context.db
      .insertInto('job')
      .values({
        id,
        organisationId: access.organisationId,
        userId: context.access.userId,
        name,
        data: json(data),
        access: json(access),
        cause: json({ userId, trail: [...trail, name] }),
        title,
        path,
        leaseTime: freshLease(delaySeconds),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await context.platform.courier.send(context.db, lane, job.id, delaySeconds);
    onceCommitted(context, () => context.platform.courier.emit('sent', lane));
    return job;
  });
}

/** Has a postponed job run now. */
export async function wakeJob(context: Context, { lane }: Route, id: string): Promise<void> {
  await context.platform.courier.send(context.db, lane, id);
  onceCommitted(context, () => context.platform.courier.emit('sent', lane));
}

/** Has the job run from its start, with all of its tries. An attempt that still holds it loses it. */
export async function requeueJob(context: Context, id: string): Promise<void> {
  const ended = { error: null, fault: null, endTime: null, discardTime: null };
  const { name } = await context.db
    .updateTable('job')
    .set({ ...ended, status: 'NOT_STARTED', failures: 0, progress: 0, step: null, leaseTime: freshLease() })
    .where('organisationId', '=', context.access.organisationId)
    .where('id', '=', id)
    .returning('name')
    .executeTakeFirstOrThrow();
  const route = context.platform.courier.routeNamed(name);
  if (!route) throw new Refusal('This version of Glacis has no such job.', 'CONFLICT');
  await wakeJob(context, route, id);
}

/** Queues each reaction to the event, in the caller's transaction, with its actor and cause. */
export async function emit<Data>(
  context: Context,
  event: EventType<Data>,
  data: NoInfer<Data>,
): Promise<void> {
  const access = systemAccess(context.access.organisationId);
  for (const route of context.platform.courier.routes) {
    if (route.on !== event.name || (await route.wanted?.({ ...context, access }, data)) === false) continue;
    await enqueue<Data>(context, route, data, { access });
  }
}

async function changeRunningJob(
  { db, access }: Context,
  id: string,
  change: Updateable<Tables['job']>,
): Promise<void> {
  await db
    .updateTable('job')
    .set(change)
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .where('status', 'in', RUNNING_STATUSES)
    .execute();
}

/** Keeps the job in progress after its `run` returns, until later work calls `endJob`. */
export async function handOverJob(
  context: Context,
  id: string,
  progress: number,
  step: string,
): Promise<void> {
  await changeRunningJob(context, id, { leaseTime: null, progress, step });
}

/** The file that `GET /apis/job/result/{id}/` serves once the job has succeeded. */
export async function setJobResult(context: Context, id: string, resultFileId: number): Promise<void> {
  await changeRunningJob(context, id, { resultFileId });
}

/** Ends a job from outside its run. A running attempt is told to stop, and its later writes are refused. */
export async function endJob(
  context: Context,
  id: string,
  status: 'SUCCESS' | 'FAILURE' | 'REVOKED',
  error?: string,
): Promise<void> {
  const done = status === 'SUCCESS' && { progress: 1 };
  await changeRunningJob(context, id, {
    status,
    error,
    ...done,
    step: null,
    leaseTime: null,
    endTime: new Date(),
  });
  if (status === 'REVOKED') onceCommitted(context, () => context.platform.courier.emit('revoked', id));
}
