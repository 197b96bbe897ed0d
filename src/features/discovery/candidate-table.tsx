import { Link as TextButton, makeStyles, tokens } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { usePermission } from '@/api/me';
import { useGraphql } from '@/api/use-graphql';
import type { CandidateFilter } from '@/domain/candidate-filter';
import { sourceLabel } from '@/domain/potential-node';
import type { Action } from '@/ui/action';
import { ActionButton } from '@/ui/action-button';
import { Row } from '@/ui/detail-frame';
import { FormDialog } from '@/ui/form-dialog';
import type { Column, ListView } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { useSelection } from '@/ui/table/selection';
import { RelativeTime } from '@/ui/time';
import { BulkBar } from './bulk-bar';
import { Score, StateChip, ThirdPartyChip, typeLabel } from './candidate-chips';
import { CandidateFacts, pathOf } from './candidate-facts';
import { type Candidate, CandidatesQuery } from './candidates';
import { useVerdicts } from './use-verdicts';

const ORDERS = {
  key: 'NodeKey',
  type: 'NodeType',
  score: 'Score',
  owner: 'Owner',
  createdTime: 'CreateTime',
  lastSeen: 'LastSeen',
} as const;

const useStyles = makeStyles({
  line: { display: 'flex', alignItems: 'center', gap: '8px', minWidth: 0 },
  name: {
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
    color: 'inherit',
    fontWeight: tokens.fontWeightMedium,
  },
  other: { marginLeft: '4px', fontWeight: tokens.fontWeightRegular, color: tokens.colorNeutralForeground3 },
  mark: { display: 'flex', flexShrink: 0 },
});

function Name({
  candidate: { key, label, thirdParty },
  onOpen,
}: {
  candidate: Candidate;
  onOpen: () => void;
}): ReactNode {
  const styles = useStyles();
  return (
    <span className={styles.line}>
      <TextButton className={styles.name} title={key === label ? key : `${label} (${key})`} onClick={onOpen}>
        <bdi>{label}</bdi> {key !== label && <bdi className={styles.other}>{key}</bdi>}
      </TextButton>
      {thirdParty && (
        <span className={styles.mark}>
          <ThirdPartyChip brief name={thirdParty} />
        </span>
      )}
    </span>
  );
}

const whole = (text: string): ReactNode => <span title={text}>{text}</span>;

const COLUMNS: Column<Candidate>[] = [
  {
    id: 'state',
    header: 'State',
    width: 110,
    secondary: true,
    cell: ({ state }) => <StateChip state={state} />,
  },
  {
    id: 'type',
    header: 'Type',
    width: 100,
    sortable: true,
    secondary: true,
    cell: ({ type }) => typeLabel(type),
  },
  {
    id: 'score',
    header: 'Score',
    width: 90,
    sortable: true,
    secondary: true,
    cell: ({ score }) => <Score score={score} />,
  },
  { id: 'reason', header: 'Why', secondary: true, cell: ({ reason }) => whole(reason) },
  {
    id: 'ancestors',
    header: 'Found from',
    width: 140,
    secondary: true,
    cell: (one) => (
      <span title={pathOf(one)}>
        {one.ancestorNodeKeys.length > 1 && '… → '}
        {one.ancestorNodeKeys.at(-1)}
      </span>
    ),
  },
  {
    id: 'owner',
    header: 'Owner',
    width: 120,
    sortable: true,
    secondary: true,
    cell: ({ owner }) => owner?.name,
  },
  { id: 'source', header: 'Source', width: 120, optional: true, cell: ({ source }) => sourceLabel(source) },
  {
    id: 'createdTime',
    header: 'First seen',
    width: 128,
    sortable: true,
    optional: true,
    cell: ({ createTime }) => <RelativeTime time={createTime} />,
  },
  {
    id: 'lastSeen',
    header: 'Last seen',
    width: 128,
    sortable: true,
    optional: true,
    cell: ({ lastSeen }) => <RelativeTime time={lastSeen} />,
  },
];

/** Review is what the list is for, so each verdict is a button of the row and not an item of a menu. */
function verdictsColumn(actionsOf: (candidate: Candidate) => Action[]): Column<Candidate> {
  return {
    id: 'actions',
    header: 'Actions',
    width: 104,
    unlabelled: true,
    cell: (candidate) => (
      <Row gap={4}>
        {actionsOf(candidate).map((action) => (
          <ActionButton
            key={action.label}
            iconOnly
            size="small"
            action={{ ...action, label: `${action.label} ${candidate.label}`, shortcut: undefined }}
          />
        ))}
      </Row>
    ),
  };
}

interface CandidateTableProps {
  filter: CandidateFilter<string>;
  view: ListView;
  empty: ReactNode;
}

export function CandidateTable({ filter, view, empty }: CandidateTableProps): ReactNode {
  const orderBy = Object.entries(ORDERS).find(([id]) => id === view.sort?.by)?.[1];
  const sort = orderBy && (view.sort?.descending ? 'DESC' : 'ASC');
  const query = useGraphql(
    CandidatesQuery,
    { filter, page: view.page, numberElements: view.pageSize, orderBy, sort },
    { keepPrevious: true },
  );
  const { nodes, pageInfo } = query.data?.potentialNodes ?? {};
  const canDecide = usePermission('ATTACK_SURFACE_AUDIT');
  const selection = useSelection(filter, nodes?.map(({ id }) => String(id)) ?? [], pageInfo?.count ?? 0);
  const { actionsFor, dialog } = useVerdicts(selection.clear);
  const actionsOf = ({ id, label, state }: Candidate): Action[] =>
    actionsFor({ chosen: { nodeIds: [id] }, size: 1, name: label, state });
  const [opened, setOpened] = useState<Candidate>();
  const close = (): void => setOpened(undefined);

  const columns: Column<Candidate>[] = [
    {
      id: 'key',
      header: 'Candidate',
      sortable: true,
      cell: (one) => <Name candidate={one} onOpen={() => setOpened(one)} />,
    },
    ...COLUMNS.filter(({ id }) => id !== 'state' || (filter.states?.length ?? 0) > 1),
    ...(canDecide ? [verdictsColumn(actionsOf)] : []),
  ];
  return (
    <>
      <DataTable
        label="Candidates"
        columns={columns}
        items={nodes}
        count={pageInfo?.count}
        query={query}
        view={view}
        keyOf={({ id }) => id}
        selection={canDecide ? selection : undefined}
        chooseColumns
        empty={empty}
      />
      {selection.size > 0 && <BulkBar filter={filter} selection={selection} />}
      {dialog}
      {opened && (
        <FormDialog
          title={opened.label}
          submitLabel="Close"
          cancelLabel={null}
          width={560}
          onSubmit={close}
          onClose={close}
        >
          <CandidateFacts candidate={opened} />
          <Row gap={6}>
            {actionsOf(opened).map((action) => {
              const run = (): unknown => {
                close();
                return action.run();
              };
              return <ActionButton key={action.label} action={{ ...action, shortcut: undefined, run }} />;
            })}
          </Row>
        </FormDialog>
      )}
    </>
  );
}
