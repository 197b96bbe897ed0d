import { CalendarClockRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { useGraphql } from '@/api/use-graphql';
import { monitorPath } from '@/domain/monitor';
import { counted } from '@/domain/wording';
import type { Action } from '@/ui/action';
import { Chip } from '@/ui/chips/chip';
import { Muted } from '@/ui/detail-frame';
import { EmptyState } from '@/ui/states';
import { actionsColumn } from '@/ui/table/actions-column';
import type { Column, ListView } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { RelativeTime } from '@/ui/time';
import { type MonitorRow, MonitorsQuery, pollFor } from './monitors';
import { RunResult } from './run-result';
import { useMonitorActions } from './use-monitor-actions';

const COLUMNS: Column<MonitorRow>[] = [
  { id: 'name', header: 'Name', cell: ({ name }) => name },
  {
    id: 'reach',
    header: 'Scans',
    width: 150,
    secondary: true,
    cell: ({ savedSearch, assetIds }) =>
      savedSearch ? `“${savedSearch.name}”` : counted(assetIds.length, 'asset'),
  },
  { id: 'profile', header: 'Profile', width: 156, secondary: true, cell: ({ scanProfile }) => scanProfile },
  {
    id: 'schedule',
    header: 'Schedule',
    secondary: true,
    cell: ({ schedule: { description } }) => <span title={description}>{description}</span>,
  },
  {
    id: 'next',
    header: 'Next run',
    width: 120,
    cell: ({
      schedule: {
        nextRuns: [next],
      },
    }) => (next ? <RelativeTime time={next} /> : <Chip tone="yellow">Paused</Chip>),
  },
  {
    id: 'last',
    header: 'Last run',
    width: 130,
    secondary: true,
    cell: ({ lastRun }) => (lastRun ? <RelativeTime time={lastRun.startTime} /> : <Muted>Never</Muted>),
  },
  {
    id: 'result',
    header: 'Result',
    secondary: true,
    cell: ({ lastRun }) => lastRun && <RunResult run={lastRun} />,
  },
];

export function MonitorTable({ view, firstAction }: { view: ListView; firstAction: Action }): ReactNode {
  const query = useGraphql(
    MonitorsQuery,
    { page: view.page, numberElements: view.pageSize },
    {
      keepPrevious: true,
      poll: (result) => pollFor(result?.monitors.monitors.map(({ lastRun }) => lastRun)),
    },
  );
  const actionsOf = useMonitorActions();
  const menu: Column<MonitorRow> = actionsColumn((monitor) => monitor.name, actionsOf);
  return (
    <DataTable
      label="Monitors"
      columns={[...COLUMNS, menu]}
      items={query.data?.monitors.monitors}
      count={query.data?.monitors.pageInfo.count}
      query={query}
      view={view}
      keyOf={({ id }) => id}
      linkOf={({ id }) => monitorPath(id)}
      empty={
        <EmptyState title="Nothing is monitored yet" icon={<CalendarClockRegular />} action={firstAction}>
          Choose assets from the inventory, or a saved search for them, and how often to scan.
        </EmptyState>
      }
    />
  );
}
