import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { Muted, Section } from '@/ui/detail-frame';
import { EmptyState } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';
import { RelativeTime } from '@/ui/time';

const StaffActionsQuery = graphql(`
  query StaffActions($page: Int, $numberElements: Int) {
    staffActions(page: $page, numberElements: $numberElements) {
      pageInfo {
        count
      }
      actions {
        id
        action
        detail
        email
        createdTime
      }
    }
  }
`);

type StaffAction = ResultOf<typeof StaffActionsQuery>['staffActions']['actions'][number];

function Detail({ json }: { json: string }): ReactNode {
  const text = Object.entries(JSON.parse(json) as Record<string, unknown>)
    .map(([name, value]) => `${name}: ${[value].flat().join(', ') || 'none'}`)
    .join(' · ');
  return (
    <span title={text}>
      <Muted>{text}</Muted>
    </span>
  );
}

const COLUMNS: Column<StaffAction>[] = [
  { id: 'action', header: 'Action', width: 204, cell: ({ action }) => action },
  { id: 'detail', header: 'Detail', secondary: true, cell: ({ detail }) => <Detail json={detail} /> },
  { id: 'email', header: 'By', width: 220, secondary: true, cell: ({ email }) => email },
  { id: 'time', header: 'When', width: 136, cell: ({ createdTime }) => <RelativeTime time={createdTime} /> },
];

export function StaffActions(): ReactNode {
  const view = useListView();
  const query = useGraphql(
    StaffActionsQuery,
    { page: view.page, numberElements: view.pageSize },
    { keepPrevious: true },
  );
  const { actions, pageInfo } = query.data?.staffActions ?? {};
  return (
    <Section title="What staff have changed" bare>
      <DataTable
        label="Changes by staff"
        columns={COLUMNS}
        items={actions}
        keyOf={({ id }) => id}
        query={query}
        view={view}
        count={pageInfo?.count}
        empty={<EmptyState title="No changes yet" />}
      />
    </Section>
  );
}
