import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useWatchedJobs } from '@/api/watched-jobs';
import { dismissJob } from '@/features/jobs/running-jobs';
import { askForPoll } from '../messages';
import { useStored } from '../page-host';
import { type Stored, writeStored } from '../stored';

const DISMISSALS_KEPT = 100;

function newsIn({ unseenCount, watchedJobIds }: Stored): string {
  return `${unseenCount} ${watchedJobIds}`;
}

/** The panel and the worker each poll. Whichever hears of a change first tells the other, so that the two agree. */
export function useWorkerNews(unseenCount: number): void {
  const client = useQueryClient();
  useEffect(askForPoll, [unseenCount]);
  useEffect(
    () =>
      useStored.subscribe((stored, before) => {
        if (newsIn(stored) !== newsIn(before)) void client.invalidateQueries();
      }),
    [client],
  );
  useEffect(() => {
    // A panel's own memory ends when it closes.
    for (const id of useStored.getState().dismissedJobIds ?? []) dismissJob(id);
    return useWatchedJobs.subscribe((watched) => {
      const dismissedJobIds = Object.keys(watched)
        .filter((id) => watched[id]?.dismissed)
        .slice(-DISMISSALS_KEPT);
      void writeStored({ dismissedJobIds }).then(askForPoll);
    });
  }, []);
}
