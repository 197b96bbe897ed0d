import { useQueryClient } from '@tanstack/react-query';
import type { ResultOf } from 'gql.tada';
import { type ReactNode, useEffect } from 'react';
import { downloadFile } from '@/api/download';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { notifyLocally } from '@/api/local-notifications';
import { useGraphql } from '@/api/use-graphql';
import { forgetJob, useWatchedJobs, watchJob } from '@/api/watched-jobs';
import { messageOf } from '@/domain/errors';
import { RUNNING_STATUSES } from '@/domain/job';
import { DISCOVERY_JOB } from '@/domain/potential-node';
import { alerts } from '@/ui/alerts';
import { useRunningJobs } from './running-jobs';

const POLL_MS = 1000;
/** What follows from a job, such as its notification, is written a moment after the job ends. */
const AFTERMATH_MS = 2000;

const JobQuery = graphql(`
  query Job($jobId: String!) {
    job(jobId: $jobId) {
      kind
      title
      status
      error
      hasResult
      path
    }
  }
`);

type EndedJob = ResultOf<typeof JobQuery>['job'];

function endingOf({ kind, title, status, error }: EndedJob): ['success' | 'info' | 'error', string] {
  if (kind === DISCOVERY_JOB) {
    if (status === 'SUCCESS') return ['success', 'Discovery process completed successfully.'];
    return ['error', `Discovery process failed. ${error ?? ''}`.trim()];
  }
  if (status === 'REVOKED') return ['info', `${title} was stopped`];
  if (status === 'FAILURE') return ['error', `Task ${title} failed${error ? `: ${error}` : ''}`];
  return ['success', `${title} completed successfully`];
}

/** Learns how a job ended that is no longer among the running ones. */
function JobEnding({ id }: { id: string }): null {
  const host = useHost();
  const client = useQueryClient();
  // A job of another organisation is not found. It is asked for again when the user switches back.
  const job = useGraphql(JobQuery, { jobId: id }, { poll: (result) => (result ? POLL_MS : false) }).data?.job;

  useEffect(() => {
    const watch = useWatchedJobs.getState()[id];
    if (!job || !watch || RUNNING_STATUSES.includes(job.status)) return;
    forgetJob(id);
    void client.invalidateQueries();
    setTimeout(() => void client.invalidateQueries(), AFTERMATH_MS);
    const [type, message] = endingOf(job);
    alerts[type](message);
    // The server itself notifies of a scan's end, and of a discovery's failure.
    if (watch.download || (job.kind === DISCOVERY_JOB && job.status !== 'FAILURE'))
      notifyLocally({ id, level: type === 'error' ? type : 'info', message, path: job.path });
    if (job.status === 'SUCCESS' && watch.download && job.hasResult) {
      downloadFile(host, `/apis/job/result/${id}/`, job.title).catch((failure) =>
        alerts.error(messageOf(failure)),
      );
    }
  }, [id, job, host, client]);

  return null;
}

/** Announces the end of each of the user's jobs, and saves the results that this tab asked for. */
export function JobMonitor(): ReactNode {
  const running = useRunningJobs({ poll: true });
  const watched = useWatchedJobs();

  useEffect(() => {
    for (const { id } of running ?? []) {
      if (!useWatchedJobs.getState()[id]) watchJob(id, { download: false });
    }
  }, [running]);

  const missing = Object.keys(watched).filter(
    (id) => !watched[id]?.dismissed && running?.every((job) => job.id !== id),
  );
  return missing.map((id) => <JobEnding key={id} id={id} />);
}
