import type { ReactNode } from 'react';
import { needsFix } from '@/domain/risk';
import { LibraryChip } from '@/ui/chips/library-chip';
import { RiskChip } from '@/ui/chips/risk-chip';
import { StatusChip } from '@/ui/chips/status-chip';
import { Muted } from '@/ui/detail-frame';
import type { Column } from '@/ui/table/column';
import type { ShownRow } from './findings';
import { TicketLink } from './record-links';
import { Wrapped } from '@/ui/table/wrapped';

/** A finding that only informs has no ticket, and nothing about it is open. A visitor is told of no ticket. */
export function FindingStatus({ finding }: { finding: ShownRow }): ReactNode {
  const isTracked = finding.ticket === undefined ? needsFix(finding.riskRating) : finding.ticket !== null;
  return (isTracked || finding.status !== 'OPEN') && <StatusChip status={finding.status} />;
}

export const FINDING_COLUMNS: Column<ShownRow>[] = [
  {
    id: 'title',
    header: 'Finding',
    cell: ({ detail, technicalDetail }) => (
      <Wrapped>
        <span title={technicalDetail}>{detail.title}</span>
      </Wrapped>
    ),
  },
  {
    id: 'location',
    header: 'Where',
    secondary: true,
    cell: ({ location, library, asset, target }) => (
      <span title={location}>
        <LibraryChip library={library} /> <Muted>{location || (asset?.key ?? target)}</Muted>
      </span>
    ),
  },
  { id: 'risk', header: 'Risk', width: 106, cell: ({ riskRating }) => <RiskChip risk={riskRating} /> },
  { id: 'ticket', header: 'Ticket', width: 96, cell: ({ ticket }) => <TicketLink ticket={ticket} /> },
  {
    id: 'status',
    header: 'Status now',
    width: 148,
    secondary: true,
    cell: (finding) => <FindingStatus finding={finding} />,
  },
];
