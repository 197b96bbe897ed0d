// The jobs of an archived organisation wait in their rows until it is restored.
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { RUNNING_STATUSES } from '@/domain/job';
import { onceCommitted, type Context } from '../context';
import type { Route } from './courier';
import { endJob, freshLease, wakeJob } from './jobs';

/** The condition under which a worker may touch a job. */
export function notHeld(routes: readonly Route[]): RawBuilder<SqlBool> {
  const exempt = routes.filter(({ evenIfArchived }) => evenIfArchived).map(({ name }) => name);
  return sql`(job.name = any(${exempt})
    or (select archived_time is null from organisation where organisation.id = job.organisation_id))`;
}

/** Cuts off the attempts that are running, whose later writes are then refused. */
export async function holdJobs(context: Context): Promise<void> {
  const { db, access, platform } = context;
  const running = await db
    .updateTable('job')
    .set({ status: 'NOT_STARTED', leaseTime: freshLease() })
    .where('organisationId', '=', access.organisationId)
    .where('status', '=', 'IN_PROGRESS')
    .where('leaseTime', 'is not', null)
    .where(sql<SqlBool>`not ${notHeld(platform.courier.routes)}`)
    .returning('id')
    .execute();
  onceCommitted(context, () => running.forEach(({ id }) => platform.courier.emit('revoked', id)));
}

/** A job that was put off until later keeps its time. */
export async function releaseJobs(context: Context): Promise<void> {
  const due = await context.db
    .selectFrom('job')
    .select(['id', 'name'])
    .where('organisationId', '=', context.access.organisationId)
    .where('status', '=', 'NOT_STARTED')
    .where('leaseTime', '<=', freshLease())
    .execute();
  for (const { id, name } of due) {
    const route = context.platform.courier.routeNamed(name);
    if (route) await wakeJob(context, route, id);
  }
}

export async function revokeJobs(context: Context, { name }: Route): Promise<void> {
  const jobs = await context.db
    .selectFrom('job')
    .select('id')
    .where('organisationId', '=', context.access.organisationId)
    .where('name', '=', name)
    .where('status', 'in', RUNNING_STATUSES)
    .execute();
  for (const { id } of jobs) await endJob(context, id, 'REVOKED');
}
