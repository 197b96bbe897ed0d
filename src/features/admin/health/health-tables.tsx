import type { ReactNode } from 'react';
import { ALERTS_PATH } from '@/domain/server-alert';
import { Chip } from '@/ui/chips/chip';
import { Muted, Section } from '@/ui/detail-frame';
import { formatSize } from '@/ui/file-drop';
import { Link } from '@/ui/link';
import type { Column } from '@/ui/table/column';
import { LocalTable } from '@/ui/table/local-table';
import { RelativeTime } from '@/ui/time';
import type { Queue, Run } from './health-query';

const STATES = {
  RUNNING: <Chip tone="green">Running</Chip>,
  LOST: <Chip tone="red">Lost</Chip>,
  STOPPED: <Chip>Stopped</Chip>,
};

const RUN_COLUMNS: Column<Run>[] = [
  {
    id: 'universe',
    header: 'Universe ID',
    width: 104,
    cell: ({ universeId }) => (
      <Link to={`${ALERTS_PATH}?universeId=${universeId}`} title="Its alerts">
        {universeId}
      </Link>
    ),
  },
  { id: 'state', header: 'State', width: 100, cell: ({ state }) => STATES[state] },
  { id: 'host', header: 'Process', cell: ({ host, pid }) => `${host}, pid ${pid}` },
  {
    id: 'jobs',
    header: 'Runs jobs',
    width: 90,
    secondary: true,
    cell: ({ isWorker }) => (isWorker ? 'Yes' : 'No'),
  },
  { id: 'version', header: 'Version', width: 80, secondary: true, cell: ({ version }) => version },
  {
    id: 'chromium',
    header: 'Chromium',
    secondary: true,
    cell: ({ chromiumPath: path }) => (path ? <span title={path}>{path}</span> : <Muted>Not found</Muted>),
  },
  {
    id: 'disk',
    header: 'Free disk',
    width: 96,
    secondary: true,
    cell: ({ diskFree }) => formatSize(diskFree),
  },
  {
    id: 'start',
    header: 'Started',
    width: 128,
    secondary: true,
    cell: ({ startTime }) => <RelativeTime time={startTime} />,
  },
  {
    id: 'seen',
    header: 'Last seen',
    width: 128,
    secondary: true,
    cell: ({ seenTime }) => <RelativeTime time={seenTime} />,
  },
];

export function RunTable({ runs }: { runs: Run[] }): ReactNode {
  return (
    <Section title="Processes" bare>
      <LocalTable label="Processes" columns={RUN_COLUMNS} items={runs} pageSize={10} />
    </Section>
  );
}

const LANES: Partial<Record<string, string>> = {
  scans: 'Scans and discovery',
  tasks: 'Imports, exports, mail and bulk changes',
  events: 'Saving results, tickets, rules and notifications',
  deliveries: 'Calls to trackers, chat and other services',
};

const count = (id: 'slots' | 'running' | 'waiting' | 'postponed', header: string): Column<Queue> => ({
  id,
  header,
  width: 96,
  align: 'end',
  cell: (queue) => queue[id].toLocaleString('en'),
});

const QUEUE_COLUMNS: Column<Queue>[] = [
  { id: 'lane', header: 'Lane', width: 90, cell: ({ lane }) => lane },
  { id: 'work', header: 'Work', secondary: true, cell: ({ lane }) => <Muted>{LANES[lane]}</Muted> },
  { ...count('slots', 'Per worker'), secondary: true },
  count('running', 'Running'),
  count('waiting', 'Waiting'),
  { ...count('postponed', 'Not yet due'), secondary: true },
  {
    id: 'failed',
    header: 'Failed',
    width: 80,
    align: 'end',
    cell: ({ failed }) => (failed > 0 ? <Link to="/admin/fixit">{failed.toLocaleString('en')}</Link> : 0),
  },
  {
    id: 'oldest',
    header: 'Oldest waiting',
    width: 128,
    secondary: true,
    cell: ({ oldestWaitingTime: time }) => time && <RelativeTime time={time} />,
  },
];

export function QueueTable({ queues }: { queues: Queue[] }): ReactNode {
  return (
    <Section title="Queues" bare>
      <LocalTable label="Queues" columns={QUEUE_COLUMNS} items={queues} />
    </Section>
  );
}
