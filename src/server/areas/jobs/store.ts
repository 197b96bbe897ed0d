import type { Selectable, SelectQueryBuilder } from 'kysely';
import { RUNNING_STATUSES } from '@/domain/job';
import type { Context } from '../../context';
import type { Tables } from '../../db/tables';
import type { Job } from '../../queue/tables';

const MAX_LISTED = 100;

function ownJobs({ db, access }: Context): SelectQueryBuilder<Tables, 'job', Selectable<Tables['job']>> {
  return db
    .selectFrom('job')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .where('userId', '=', access.userId)
    .where('title', 'is not', null);
}

export function findOwnJob(context: Context, id: string): Promise<Job | undefined> {
  return ownJobs(context).where('id', '=', id).executeTakeFirst();
}

export function listOwnJobs(context: Context, running?: boolean | null): Promise<Job[]> {
  const newest = ownJobs(context).orderBy('createdTime', 'desc').limit(MAX_LISTED);
  return (
    running == null ? newest : newest.where('status', running ? 'in' : 'not in', RUNNING_STATUSES)
  ).execute();
}
