import type { ReactNode } from 'react';
import { assetPath } from '@/domain/asset';
import { ticketPath } from '@/domain/ticket';
import { EXCEPTIONS_PATH, STILL_OPEN, ticketsPath } from '@/domain/ticket-links';
import { counted } from '@/domain/wording';
import { Chip } from '@/ui/chips/chip';
import { platformLabel } from '@/ui/chips/platform-chip';
import { PriorityChip } from '@/ui/chips/priority-chip';
import { Muted, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { formatRelative, RelativeTime } from '@/ui/time';
import type { Attention } from './attention';
import { FigureLink } from './figure-link';
import { FigureTable } from './figure-table';
import { NO_VALUE } from './formats';

function assetLink({ asset }: { asset: { id: number; key: string; kind: string } | null }): ReactNode {
  return (
    asset && (
      <>
        <Link to={assetPath(asset)}>{asset.key}</Link> <Muted>{platformLabel(asset.kind)}</Muted>
      </>
    )
  );
}

export function PendingApprovals({ count }: { count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <Notice
      type="warning"
      className="screen-only"
      action={<Link to={`${EXCEPTIONS_PATH}?state=PENDING`}>Review</Link>}
    >
      Waiting for approval: {counted(count, 'request')} to dismiss a finding.
    </Notice>
  );
}

export function FixFirst({ tickets }: Attention['tickets']): ReactNode {
  const all = (
    <Link to={ticketsPath(STILL_OPEN)} className="screen-only">
      All open tickets
    </Link>
  );
  return (
    <Section title="Fix first" controls={all}>
      {tickets.length === 0 ? (
        <Muted>No ticket is open.</Muted>
      ) : (
        <FigureTable
          label="Fix first"
          rows={tickets}
          columns={{
            Ticket: ({ key, title, assets: [asset] }) => (
              <>
                <Link to={ticketPath(key)}>{title}</Link>
                <br />
                <Muted>{asset ? `${key} · ${asset.key}` : key}</Muted>
              </>
            ),
            Priority: ({ priority, priorityReason }) => (
              <PriorityChip priority={priority} reason={priorityReason} />
            ),
            Due: ({ dueDate, withinSlo }) => {
              if (!dueDate) return NO_VALUE;
              return withinSlo ? (
                <RelativeTime time={dueDate} />
              ) : (
                <Chip tone="red">{formatRelative(dueDate)}</Chip>
              );
            },
          }}
        />
      )}
    </Section>
  );
}

export function RiskiestAssets({ assets }: { assets: Attention['posture']['riskiestAssets'] }): ReactNode {
  return (
    <Section title="Riskiest assets">
      {assets.length === 0 ? (
        <Muted>No asset has an open ticket.</Muted>
      ) : (
        <FigureTable
          label="Riskiest assets"
          rows={assets}
          secondary="Medium"
          columns={{
            Asset: assetLink,
            Critical: ({ critical }) => <FigureLink alarming figure={critical} />,
            High: ({ high }) => <FigureLink figure={high} />,
            Medium: ({ medium }) => <FigureLink figure={medium} />,
            Overdue: ({ overdue }) => <FigureLink alarming figure={overdue} />,
            'All open': ({ open }) => <FigureLink figure={open} />,
          }}
        />
      )}
    </Section>
  );
}

export function StaleAssets({ stale, oldest }: Attention['posture']['staleAssets']): ReactNode {
  return (
    <Section
      title="Stale assets"
      controls={stale.count > 0 && <FigureLink figure={stale}>not seen for 30 days</FigureLink>}
    >
      {oldest.length === 0 ? (
        <Muted>Every scanned asset was seen within the last 30 days.</Muted>
      ) : (
        <FigureTable
          label="Stale assets"
          rows={oldest}
          columns={{
            Asset: assetLink,
            'Last seen': ({ lastSeenTime }) => lastSeenTime && <RelativeTime time={lastSeenTime} />,
          }}
        />
      )}
    </Section>
  );
}
