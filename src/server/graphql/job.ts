import { JOB_STATUSES } from '@/domain/job';
import type { Context } from '../context';
import type { Job } from '../queue/tables';
import { batchOne } from './batch';
import { builder } from './builder';
import { payloadType } from './common';

export const JobStatusType = builder.enumType('JobStatus', { values: JOB_STATUSES });

export const JobType = builder.objectRef<Job>('Job').implement({
  fields: (t) => ({
    id: t.exposeString('id'),
    title: t.string({ resolve: (job) => job.title ?? job.name }),
    kind: t.exposeString('name', { description: 'Such as scan.run.' }),
    status: t.expose('status', { type: JobStatusType }),
    progress: t.exposeFloat('progress', { description: 'From 0 to 1.' }),
    step: t.exposeString('step', { nullable: true }),
    error: t.exposeString('error', { nullable: true }),
    path: t.exposeString('path', { nullable: true, description: 'The portal page that shows its outcome.' }),
    hasResult: t.boolean({
      description: 'Whether GET /apis/job/result/{id}/ has a file.',
      resolve: (job) => job.status === 'SUCCESS' && job.resultFileId !== null,
    }),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
    endTime: t.expose('endTime', { type: 'DateTime', nullable: true }),
  }),
});

/** What a mutation that starts a job returns. */
export const JobResult = payloadType('JobResult', 'job', JobType);

export const loadJob = batchOne(
  ({ db, access }: Context, ids: string[]) =>
    db
      .selectFrom('job')
      .selectAll()
      .where('organisationId', '=', access.organisationId)
      .where('id', 'in', ids)
      .execute(),
  (job) => job.id,
);
