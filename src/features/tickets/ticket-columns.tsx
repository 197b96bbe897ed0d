import type { ReactNode } from 'react';
import { PriorityChip } from '@/ui/chips/priority-chip';
import { RiskChip } from '@/ui/chips/risk-chip';
import { StatusChip } from '@/ui/chips/status-chip';
import { TagLine } from '@/ui/chips/tag-line';
import type { Column } from '@/ui/table/column';
import { PHONE } from '@/ui/theme';
import { RelativeTime } from '@/ui/time';
import { useMediaQuery } from '@/ui/use-media-query';
import { AssetName } from './asset-name';
import { BuildLine } from './build-line';
import { formatDay } from './days';
import { Deadline } from './deadline';
import { Initials } from './person';
import type { TicketRow } from './ticket-queries';

const SORTED = { sortable: true };
const DETAIL = { sortable: true, secondary: true };
const EXTRA = { sortable: true, secondary: true, optional: true, width: 124 };

/** A phone has no room for a column of statuses. */
function TitleCell({ ticket }: { ticket: TicketRow }): ReactNode {
  return (
    <>
      <span title={ticket.title}>{ticket.title}</span>
      <BuildLine ticket={ticket} withStatus={useMediaQuery(PHONE)} />
    </>
  );
}

export const TICKET_COLUMNS: readonly Column<TicketRow>[] = [
  { id: 'key', header: 'Key', width: 100, ...SORTED, cell: ({ key }) => key },
  { id: 'title', header: 'Title', ...SORTED, cell: (ticket) => <TitleCell ticket={ticket} /> },
  {
    id: 'priority',
    header: 'Priority',
    width: 88,
    ...SORTED,
    cell: ({ priority, priorityReason }) => <PriorityChip priority={priority} reason={priorityReason} />,
  },
  {
    id: 'riskRating',
    header: 'Risk',
    width: 104,
    ...DETAIL,
    cell: ({ riskRating }) => riskRating && <RiskChip reverse risk={riskRating} />,
  },
  {
    id: 'status',
    header: 'Status',
    width: 148,
    ...DETAIL,
    cell: ({ status }) => <StatusChip status={status} />,
  },
  {
    id: 'asset',
    header: 'Asset',
    width: 162,
    secondary: true,
    cell: (ticket) => <AssetName ticket={ticket} />,
  },
  {
    id: 'assignedUser',
    header: 'Assignee',
    width: 96,
    ...DETAIL,
    cell: ({ assignedUser }) => <Initials user={assignedUser} />,
  },
  { id: 'dueDate', header: 'Due', width: 110, ...DETAIL, cell: (ticket) => <Deadline ticket={ticket} /> },
  {
    id: 'tags',
    header: 'Tags',
    ...EXTRA,
    sortable: false,
    width: 196,
    cell: ({ tags }) => <TagLine tags={tags} />,
  },
  {
    id: 'findings',
    header: 'Open findings',
    ...EXTRA,
    sortable: false,
    align: 'end',
    cell: ({ openFindingCount }) => openFindingCount,
  },
  {
    id: 'createdTime',
    header: 'Created',
    ...EXTRA,
    cell: (ticket) => <RelativeTime time={ticket.createdTime} />,
  },
  {
    id: 'modifiedTime',
    header: 'Modified',
    ...EXTRA,
    cell: (ticket) => <RelativeTime time={ticket.modifiedTime} />,
  },
  {
    id: 'closedTime',
    header: 'Closed',
    ...EXTRA,
    cell: ({ closedTime }) => closedTime && <RelativeTime time={closedTime} />,
  },
  { id: 'startTime', header: 'Start', ...EXTRA, cell: ({ startTime }) => startTime && formatDay(startTime) },
  { id: 'endTime', header: 'End', ...EXTRA, cell: ({ endTime }) => endTime && formatDay(endTime) },
];
