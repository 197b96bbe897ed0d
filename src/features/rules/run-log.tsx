import { makeStyles, tokens } from '@fluentui/react-components';
import { HistoryRegular } from '@fluentui/react-icons';
import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { counted } from '@/domain/wording';
import { Muted, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { EmptyState } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';
import { RelativeTime } from '@/ui/time';
import { TriggerChip } from './rule-words';
import { POLL_MS } from './rules';

const RunsQuery = graphql(`
  query RuleRuns($ruleId: Int, $page: Int, $numberElements: Int) {
    ruleRuns(ruleId: $ruleId, page: $page, numberElements: $numberElements) {
      pageInfo {
        count
      }
      runs {
        id
        ruleName
        trigger
        startTime
        endTime
        recordCount
        records {
          id
          label
          path
        }
        done
        problems
        deliveries {
          state
          count
          attempts
          answer
        }
      }
    }
  }
`);

type Run = ResultOf<typeof RunsQuery>['ruleRuns']['runs'][number];

const useStyles = makeStyles({
  lines: { padding: '8px 0', whiteSpace: 'normal', overflowWrap: 'anywhere' },
  problem: { color: tokens.colorPaletteRedForeground1 },
  summary: { cursor: 'pointer' },
});

function Records({ run: { records, recordCount } }: { run: Run }): ReactNode {
  const styles = useStyles();
  const links = records.map(({ id, label, path }) => (
    <div key={id} style={{ lineHeight: '24px' }}>
      <Link to={path}>{label}</Link>
    </div>
  ));
  if (recordCount <= 1) return <div className={styles.lines}>{links[0] ?? <Muted>Nothing</Muted>}</div>;
  return (
    <details className={styles.lines}>
      <summary className={styles.summary}>{counted(recordCount, 'record')}</summary>
      {links}
      {recordCount > records.length && (
        <Muted>and {(recordCount - records.length).toLocaleString('en')} more</Muted>
      )}
    </details>
  );
}

function describeDeliveries({ state, count, attempts, answer }: Run['deliveries'][number]): string {
  const fate = {
    PENDING: attempts > 0 ? 'to be tried again' : 'waiting',
    DELIVERED: 'delivered',
    FAILED: 'not delivered',
  };
  const tries = attempts > 1 ? ` after ${counted(attempts, 'attempt')}` : '';
  return `${counted(count, 'webhook call')} ${fate[state]}${tries}. ${state === 'DELIVERED' ? '' : (answer ?? '')}`;
}

function Outcome({ run: { endTime, done, problems, deliveries } }: { run: Run }): ReactNode {
  const styles = useStyles();
  const lines = [
    { text: endTime ? done.join(' ') : 'Running…', bad: false },
    ...deliveries.map((group) => ({ text: describeDeliveries(group), bad: group.state === 'FAILED' })),
    ...problems.map((text) => ({ text, bad: true })),
  ];
  return (
    <div className={styles.lines}>
      {lines.map(({ text, bad }) => (
        <div key={text} className={bad ? styles.problem : undefined}>
          {text}
        </div>
      ))}
    </div>
  );
}

const COLUMNS: Column<Run>[] = [
  { id: 'time', header: 'Started', width: 130, cell: ({ startTime }) => <RelativeTime time={startTime} /> },
  {
    id: 'rule',
    header: 'Rule',
    cell: ({ ruleName }) => <span title={ruleName}>{ruleName}</span>,
  },
  {
    id: 'trigger',
    header: 'Ran',
    width: 112,
    secondary: true,
    cell: ({ trigger }) => <TriggerChip onChange={trigger === 'CHANGE'} />,
  },
  { id: 'records', header: 'Acted on', width: 200, secondary: true, cell: (run) => <Records run={run} /> },
  { id: 'outcome', header: 'Outcome', cell: (run) => <Outcome run={run} /> },
];

/** Without an id it lists the runs of all rules, once there are any. */
export function RunLog({ ruleId }: { ruleId?: number }): ReactNode {
  const view = useListView();
  const variables = { ruleId, page: view.page, numberElements: view.pageSize };
  const query = useGraphql(RunsQuery, variables, { keepPrevious: true, poll: POLL_MS });
  const count = query.data?.ruleRuns.pageInfo.count;
  if (!ruleId && !count) return null;
  return (
    <Section title="Run log" bare>
      <DataTable
        label="Runs"
        columns={COLUMNS.filter(({ id }) => !ruleId || id !== 'rule')}
        items={query.data?.ruleRuns.runs}
        count={count}
        query={query}
        view={view}
        keyOf={({ id }) => id}
        empty={
          <EmptyState title="No runs yet" icon={<HistoryRegular />}>
            What matches already is left alone until it changes, or until you run the rule.
          </EmptyState>
        }
      />
    </Section>
  );
}
