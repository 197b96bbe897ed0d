import { ProgressBar, Spinner } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { DISCOVERY_JOB } from '@/domain/potential-node';
import { Feed, FeedItem } from '@/ui/feed';
import { dismissJob, type RunningJob } from './running-jobs';

export function JobList({ jobs }: { jobs: readonly RunningJob[] }): ReactNode {
  if (jobs.length === 0) return null;
  return (
    <Feed label="Running jobs">
      {jobs.map((job) => (
        <FeedItem
          key={job.id}
          icon={<Spinner size="extra-tiny" aria-hidden />}
          text={job.kind === DISCOVERY_JOB ? 'Discovery running' : job.title}
          path={job.path}
          dismiss={{ label: 'Stop watching', run: () => dismissJob(job.id) }}
        >
          <ProgressBar aria-label={job.title} value={job.progress} />
          {job.status === 'NOT_STARTED' ? 'Queued' : (job.step ?? 'Running')}
        </FeedItem>
      ))}
    </Feed>
  );
}
