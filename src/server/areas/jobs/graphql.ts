import { builder } from '../../graphql/builder';
import { JobType } from '../../graphql/job';
import { getJob, listJobs } from './service';

builder.queryFields((t) => ({
  job: t.field({
    type: JobType,
    args: { jobId: t.arg.string({ required: true }) },
    resolve: (_root, { jobId }, context) => getJob(context, jobId),
  }),
  jobs: t.field({
    type: [JobType],
    description: "The caller's latest 100 jobs, scans included, newest first.",
    args: { running: t.arg.boolean() },
    resolve: (_root, { running }, context) => listJobs(context, running),
  }),
}));
