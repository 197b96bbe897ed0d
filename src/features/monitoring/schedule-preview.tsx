import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { Notice } from '@/ui/notice';
import { NextRuns } from './next-runs';
import type { Schedule } from './schedule-draft';

const ScheduleQuery = graphql(`
  query MonitorSchedulePreview($schedule: MonitorScheduleInput!, $monitorId: Int) {
    previewSchedule(schedule: $schedule, monitorId: $monitorId) {
      description
      nextRuns
    }
  }
`);

export function SchedulePreview(variables: { schedule: Schedule; monitorId?: number }): ReactNode {
  const { data, error } = useGraphql(ScheduleQuery, variables, { keepPrevious: true });
  if (error) return <Notice type="warning">{error.message}</Notice>;
  return data && <NextRuns {...data.previewSchedule} />;
}
