import { makeStyles } from '@fluentui/react-components';
import { PauseCircleRegular } from '@fluentui/react-icons';
import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { choicesOf, type Filter, FREE_TEXT, valuesOf } from '@/domain/filter';
import { daysAfter, EXCEPTION_WARNING_DAYS } from '@/domain/remediation-policy';
import { STATUS_LABELS, ticketPath } from '@/domain/ticket';
import { Chip } from '@/ui/chips/chip';
import { RiskChip } from '@/ui/chips/risk-chip';
import { Muted } from '@/ui/detail-frame';
import { EmptyState } from '@/ui/states';
import type { Column, ListView } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { formatDate, formatRelative } from '@/ui/time';
import { formatDay } from '../days';
import { Person } from '../person';
import { DecisionFragment } from './decision';
import { DECISION_KINDS, DECISION_STATES, STATE_LABELS } from './register-search';
import { ReviewButtons } from './review-buttons';

const RegisterQuery = graphql(
  `
    query Register(
      $page: Int
      $rows: Int
      $kinds: [DecisionKind!]
      $states: [DecisionState!]
      $searches: [String!]
    ) {
      decisions(page: $page, numberElements: $rows, kinds: $kinds, states: $states, searches: $searches) {
        pageInfo {
          count
        }
        decisions {
          ...Decision
          riskRating
          createdTime
          reviewNote
          ticket {
            key
            title
          }
        }
      }
    }
  `,
  [DecisionFragment],
);

type Entry = ResultOf<typeof RegisterQuery>['decisions']['decisions'][number];

const useStyles = makeStyles({
  subject: { padding: '8px 0', whiteSpace: 'normal', overflowWrap: 'anywhere' },
  reason: {
    display: '-webkit-box',
    overflow: 'hidden',
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: 2,
    fontWeight: 400,
  },
});

function Subject({ entry: { ticket, reason } }: { entry: Entry }): ReactNode {
  const styles = useStyles();
  return (
    <div className={styles.subject}>
      {ticket?.key} {ticket?.title}
      <div className={styles.reason} title={reason}>
        <Muted>{reason}</Muted>
      </div>
    </div>
  );
}

function Ends({ entry: { endTime, state } }: { entry: Entry }): ReactNode {
  if (!endTime) return null;
  const isNear = state === 'ACTIVE' && new Date(endTime) < daysAfter(new Date(), EXCEPTION_WARNING_DAYS);
  if (!isNear) return formatDay(endTime);
  return (
    <Chip tone="orange" title={formatDay(endTime)}>
      {formatRelative(endTime)}
    </Chip>
  );
}

const COLUMNS: readonly Column<Entry>[] = [
  {
    id: 'ticket',
    header: 'Ticket and reason',
    cell: (entry) => <Subject entry={entry} />,
  },
  { id: 'kind', header: 'Kind', width: 116, secondary: true, cell: ({ kind }) => STATUS_LABELS[kind] },
  {
    id: 'risk',
    header: 'Risk',
    width: 104,
    secondary: true,
    cell: ({ riskRating }) => riskRating && <RiskChip reverse risk={riskRating} />,
  },
  {
    id: 'requester',
    header: 'By',
    width: 130,
    secondary: true,
    cell: ({ requester }) => <Person user={requester} fallback="Glacis" />,
  },
  {
    id: 'made',
    header: 'Made',
    width: 116,
    optional: true,
    cell: ({ createdTime }) => formatDate(createdTime),
  },
  { id: 'ends', header: 'Ends', width: 116, secondary: true, cell: (entry) => <Ends entry={entry} /> },
  {
    id: 'state',
    header: 'State',
    width: 136,
    cell: ({ state }) => (
      <Chip tone={state === 'PENDING' ? 'yellow' : state === 'ACTIVE' ? 'purple' : 'grey'}>
        {STATE_LABELS[state]}
      </Chip>
    ),
  },
  {
    id: 'review',
    header: 'Review',
    width: 164,
    secondary: true,
    cell: (entry) =>
      entry.state === 'PENDING' ? (
        <ReviewButtons decision={entry} />
      ) : (
        <Person user={entry.reviewer} fallback="" />
      ),
  },
  {
    id: 'note',
    header: 'Reviewer’s note',
    optional: true,
    cell: ({ reviewNote }) => reviewNote && <span title={reviewNote}>{reviewNote}</span>,
  },
];

interface RegisterTableProps {
  filters: readonly Filter[];
  view: ListView;
  onClearFilters?: () => void;
}

export function RegisterTable({ filters, view, onClearFilters }: RegisterTableProps): ReactNode {
  const variables = {
    page: view.page,
    rows: view.pageSize,
    kinds: choicesOf(filters, 'kind', DECISION_KINDS),
    states: choicesOf(filters, 'state', DECISION_STATES),
    searches: valuesOf(filters, FREE_TEXT),
  };
  const query = useGraphql(RegisterQuery, variables, { keepPrevious: true });
  return (
    <DataTable
      label="Exceptions"
      columns={COLUMNS}
      items={query.data?.decisions.decisions}
      count={query.data?.decisions.pageInfo.count}
      query={query}
      view={view}
      keyOf={({ id }) => id}
      linkOf={({ ticket }) => ticketPath(ticket?.key ?? '')}
      chooseColumns
      onClearFilters={onClearFilters}
      empty={
        <EmptyState title="No exceptions" icon={<PauseCircleRegular />}>
          Setting a ticket to Exception or False positive records here who decided, why, and until when.
        </EmptyState>
      }
    />
  );
}
