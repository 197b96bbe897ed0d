import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { useMemo } from 'react';
import { useWatchedJobs, watchJob } from '@/api/watched-jobs';

const BUSY_POLL_MS = 1000;
const IDLE_POLL_MS = 15_000;

const RunningJobsQuery = graphql(`
  query RunningJobs {
    jobs(running: true) {
      id
      kind
      title
      status
      progress
      step
      path
    }
  }
`);

export type RunningJob = ResultOf<typeof RunningJobsQuery>['jobs'][number];

function isShown({ id }: RunningJob): boolean {
  return !useWatchedJobs.getState()[id]?.dismissed;
}

export function dismissJob(id: string): void {
  watchJob(id, { download: false, dismissed: true });
}

/** The user's unfinished jobs, wherever they were started. Only one caller on a page needs to poll. */
export function useRunningJobs({ poll = false } = {}): RunningJob[] | undefined {
  const { data } = useGraphql(
    RunningJobsQuery,
    {},
    { poll: (result) => poll && (result?.jobs.some(isShown) ? BUSY_POLL_MS : IDLE_POLL_MS) },
  );
  const dismissed = useWatchedJobs(
    (watched) => Object.values(watched).filter((watch) => watch.dismissed).length,
  );
  return useMemo(() => (dismissed > 0 ? data?.jobs.filter(isShown) : data?.jobs), [data, dismissed]);
}
