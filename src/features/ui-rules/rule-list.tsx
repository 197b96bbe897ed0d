import { AddRegular, CursorClickRegular, DeleteRegular, EditRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { useHost } from '@/api/host-context';
import { useGraphql } from '@/api/use-graphql';
import { PLATFORM_LABELS, UI_RULES_PATH, uiRulePath } from '@/domain/ui-rule';
import type { Action } from '@/ui/action';
import { Muted } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { PageHeader } from '@/ui/page-header';
import { EmptyState } from '@/ui/states';
import { actionsColumn } from '@/ui/table/actions-column';
import type { Column, ListView } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { RelativeTime } from '@/ui/time';
import { type RuleRow, RulesQuery, UI_RULES_CRUMB } from './queries';
import { TrialChip } from './trial-chip';
import { useDeleteRule } from './use-delete-rule';

const COLUMNS: Column<RuleRow>[] = [
  { id: 'name', header: 'Name', cell: ({ id, name }) => <Link to={uiRulePath(id)}>{name}</Link> },
  {
    id: 'kind',
    header: 'Type',
    width: 130,
    secondary: true,
    cell: ({ platform, purpose }) => `${PLATFORM_LABELS[platform]} ${purpose}`,
  },
  { id: 'steps', header: 'Steps', width: 72, secondary: true, cell: ({ steps }) => steps.length },
  {
    id: 'credentials',
    header: 'Test credentials',
    secondary: true,
    cell: ({ credentials }) => credentials.map(({ name }) => name).join(', '),
  },
  {
    id: 'trial',
    header: 'Last trial',
    width: 130,
    cell({ trials: [last], modifiedTime }) {
      if (!last) return <Muted>Never tried</Muted>;
      return last.createdTime < modifiedTime ? (
        <Muted>Changed since</Muted>
      ) : (
        <TrialChip state={last.state} />
      );
    },
  },
  { id: 'id', header: 'Id', width: 72, secondary: true, cell: ({ id }) => id },
  {
    id: 'modifiedTime',
    header: 'Saved',
    width: 128,
    secondary: true,
    cell: ({ modifiedTime }) => <RelativeTime time={modifiedTime} />,
  },
];

export function RuleList({ view }: { view: ListView }): ReactNode {
  const host = useHost();
  const query = useGraphql(
    RulesQuery,
    { page: view.page, numberElements: view.pageSize },
    { keepPrevious: true },
  );
  const remove = useDeleteRule();
  const add: Action = {
    label: 'New rule',
    icon: <AddRegular />,
    shortcut: 'c',
    permission: 'WRITE',
    primary: true,
    run: () => host.openLink(`${UI_RULES_PATH}/new`),
  };
  const actions = actionsColumn<RuleRow>(
    ({ name }) => name,
    (row) => [
      {
        label: 'Edit',
        icon: <EditRegular />,
        permission: 'WRITE',
        run: () => host.openLink(`${uiRulePath(row.id)}/edit`),
      },
      { label: 'Delete', icon: <DeleteRegular />, permission: 'WRITE', run: () => remove(row) },
    ],
  );
  return (
    <>
      <PageHeader
        title={UI_RULES_CRUMB.label}
        description="Steps with which a scan logs in to a site or an Android app, or walks to what it would not find."
        actions={[add]}
      />
      <DataTable
        label={UI_RULES_CRUMB.label}
        columns={[...COLUMNS, actions]}
        items={query.data?.uiRules.uiRules}
        count={query.data?.uiRules.pageInfo.count}
        query={query}
        view={view}
        keyOf={({ id }) => id}
        empty={
          <EmptyState title="No rules yet" icon={<CursorClickRegular />} action={add}>
            Write the steps here, or log in once while the{' '}
            <Link appearance="inline" to="/settings/extension">
              browser extension
            </Link>{' '}
            records them.
          </EmptyState>
        }
      />
    </>
  );
}
