import { FlashRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { useGraphql } from '@/api/use-graphql';
import { rulePath } from '@/domain/rule';
import type { Action } from '@/ui/action';
import { Chip } from '@/ui/chips/chip';
import { Muted, Stack } from '@/ui/detail-frame';
import { EmptyState } from '@/ui/states';
import { actionsColumn } from '@/ui/table/actions-column';
import type { Column, ListView } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { RelativeTime } from '@/ui/time';
import { describeMatch, TriggerChip } from './rule-words';
import { POLL_MS, type RuleAreas, type RuleRow, RulesQuery } from './rules';
import { RunLog } from './run-log';
import { useRuleActions } from './use-rule-actions';

function LastRun({ run }: { run: RuleRow['lastRun'] }): ReactNode {
  if (!run) return <Muted>Never</Muted>;
  const troubled = run.problems.length > 0 || run.deliveries.some(({ state }) => state === 'FAILED');
  return (
    <>
      <RelativeTime time={run.startTime} /> {troubled && <Chip tone="red">Problem</Chip>}
    </>
  );
}

const whole = (text: string): ReactNode => <span title={text}>{text}</span>;

interface RuleListProps {
  areas: RuleAreas;
  view: ListView;
  firstAction: Action;
}

export function RuleList({ areas, view, firstAction }: RuleListProps): ReactNode {
  const variables = { page: view.page, numberElements: view.pageSize };
  const query = useGraphql(RulesQuery, variables, { keepPrevious: true, poll: POLL_MS });
  const actionsOf = useRuleActions();
  const columns: Column<RuleRow>[] = [
    { id: 'name', header: 'Name', cell: ({ name }) => name },
    { id: 'filter', header: 'Acts on', secondary: true, cell: (rule) => whole(describeMatch(rule, areas)) },
    {
      id: 'does',
      header: 'Does',
      secondary: true,
      cell: ({ actions }) => whole(actions.map(({ label }) => label).join(', ')),
    },
    { id: 'runs', header: 'Runs', width: 112, cell: ({ active }) => <TriggerChip onChange={active} /> },
    {
      id: 'last',
      header: 'Last run',
      width: 190,
      secondary: true,
      cell: ({ lastRun }) => <LastRun run={lastRun} />,
    },
    actionsColumn((rule) => rule.name, actionsOf),
  ];
  return (
    <Stack gap={24}>
      <DataTable
        label="Automation rules"
        columns={columns}
        items={query.data?.rules.rules}
        count={query.data?.rules.pageInfo.count}
        query={query}
        view={view}
        keyOf={({ id }) => id}
        linkOf={({ id }) => rulePath(id)}
        empty={
          <EmptyState title="No rules yet" icon={<FlashRegular />} action={firstAction}>
            A rule can give new subdomains an owner, assign critical tickets, or call a webhook when a
            deadline passes.
          </EmptyState>
        }
      />
      <RunLog />
    </Stack>
  );
}
