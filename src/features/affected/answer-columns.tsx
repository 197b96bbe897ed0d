import { makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { type Verdict, VERDICT_LABELS } from '@/domain/affected';
import { ASSET_KIND_LABELS, assetPath, PUBLIC_ZONE } from '@/domain/asset';
import { isUnfinished } from '@/domain/scan';
import { STATUS_LABELS, ticketPath } from '@/domain/ticket';
import { Chip } from '@/ui/chips/chip';
import { Muted } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import type { Column } from '@/ui/table/column';
import { RelativeTime } from '@/ui/time';
import type { Tone } from '@/ui/tones';
import type { AnswerRow } from './queries';

const TONES: Record<Verdict, Tone> = { AFFECTED: 'red', CANNOT_TELL: 'yellow', NOT_AFFECTED: 'green' };

const useStyles = makeStyles({
  lines: {
    display: 'grid',
    justifyItems: 'start',
    gap: '2px',
    padding: '6px 0',
    whiteSpace: 'normal',
    overflowWrap: 'anywhere',
  },
});

/** A reason is read in full, so these cells wrap. */
function Lines({ children }: { children: ReactNode }): ReactNode {
  return <div className={useStyles().lines}>{children}</div>;
}

function Rescan({ rescan, isRescanWaiting }: AnswerRow): ReactNode {
  if (!rescan) return isRescanWaiting && <Muted>Rescan waits</Muted>;
  const words = isUnfinished(rescan.progress)
    ? 'Rescanning'
    : rescan.progress === 'done'
      ? 'Rescanned'
      : 'Rescan did not finish';
  return <Link to={`/scan/${rescan.id}`}>{words}</Link>;
}

export const ANSWER_COLUMNS: Column<AnswerRow>[] = [
  {
    id: 'asset',
    header: 'Asset',
    width: 170,
    cell: ({ assetId, assetName, kind, zone, build }) => (
      <Lines>
        <Link to={assetPath({ id: assetId })}>{assetName}</Link>
        <Muted>
          {[ASSET_KIND_LABELS[kind], build, zone !== PUBLIC_ZONE && `zone ${zone}`]
            .filter(Boolean)
            .join(' · ')}
        </Muted>
      </Lines>
    ),
  },
  {
    id: 'answer',
    header: 'Answer',
    cell: ({ verdict, reason, rescanProblem }) => (
      <Lines>
        <Chip tone={TONES[verdict]}>{VERDICT_LABELS[verdict]}</Chip>
        <span>{reason}</span>
        {rescanProblem && <Muted>Not rescanned. {rescanProblem}</Muted>}
      </Lines>
    ),
  },
  {
    id: 'evidence',
    header: 'Evidence',
    width: 210,
    secondary: true,
    cell: ({ software, evidence }) => (
      <Lines>
        {software}
        <Muted>{evidence ?? 'None'}</Muted>
      </Lines>
    ),
  },
  {
    id: 'seen',
    header: 'Seen',
    width: 128,
    secondary: true,
    cell: ({ seenTime }) => (seenTime ? <RelativeTime time={seenTime} /> : <Muted>Never</Muted>),
  },
  {
    id: 'owner',
    header: 'Owner',
    width: 120,
    secondary: true,
    cell: ({ ownerName }) => <Lines>{ownerName ?? <Muted>None</Muted>}</Lines>,
  },
  {
    id: 'follow-up',
    header: 'Follow-up',
    width: 120,
    secondary: true,
    cell: (row) => (
      <Lines>
        {row.ticket && (
          <span>
            <Link to={ticketPath(row.ticket.key)} appearance="inline">
              {row.ticket.key}
            </Link>{' '}
            <Muted>{STATUS_LABELS[row.ticket.status]}</Muted>
          </span>
        )}
        <Rescan {...row} />
      </Lines>
    ),
  },
];
