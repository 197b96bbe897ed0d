import { useQueryClient } from '@tanstack/react-query';
import type { ResultOf } from 'gql.tada';
import { useEffect, useRef } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { watchJob } from '@/api/watched-jobs';
import { RUNNING_STATUSES } from '@/domain/job';
import type { Loadable } from '@/ui/states';

const BUSY_POLL_MS = 1000;
const IDLE_POLL_MS = 30_000;

const LastRunQuery = graphql(`
  query LastDiscovery {
    discoveryRuns(numberElements: 1) {
      runs {
        id
        seedCount
        foundCount
        newCount
        notes
        scanIds
        error
        startTime
        endTime
        job {
          status
          progress
          step
        }
        sources {
          source
          outcome
          found
          reason
        }
      }
    }
  }
`);

export type Run = ResultOf<typeof LastRunQuery>['discoveryRuns']['runs'][number];

export const isRunning = (run: Run | null | undefined): boolean =>
  Boolean(run?.job && RUNNING_STATUSES.includes(run.job.status));

/** Null if there was none. The page is refreshed when a run ends, whoever started it. */
export function useLastRun(): Loadable<Run | null> {
  const client = useQueryClient();
  const { data, error, refetch } = useGraphql(
    LastRunQuery,
    {},
    { poll: (result) => (isRunning(result?.discoveryRuns.runs[0]) ? BUSY_POLL_MS : IDLE_POLL_MS) },
  );
  const run = data && (data.discoveryRuns.runs[0] ?? null);
  const ended = run === undefined ? undefined : (run?.endTime ?? '');
  const seen = useRef(ended);
  useEffect(() => {
    if (ended && seen.current !== undefined && seen.current !== ended) void client.invalidateQueries();
    seen.current = ended;
  }, [ended, client]);
  return { data: run, error, refetch };
}

const StartDiscovery = graphql(`
  mutation StartDiscovery {
    computePotentialAssets {
      job {
        id
      }
    }
  }
`);

/** A failure is announced, and does not reject. */
export function useStartDiscovery(): { start: () => Promise<void>; isPending: boolean } {
  const { mutateAsync, isPending } = useGraphqlMutation(StartDiscovery, {
    failure: 'Computing potential nodes failed',
  });
  const start = (): Promise<void> =>
    mutateAsync({}).then(
      ({ computePotentialAssets: { job } }) => watchJob(job.id, { download: false }),
      () => undefined,
    );
  return { start, isPending };
}

export const SeedsQuery = graphql(`
  query DiscoverySeeds {
    discoverySettings {
      canChange
      nextTime
      seeds {
        count
        keys
      }
    }
  }
`);
