import { HistoryRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { STORE_LIMITS } from '@/domain/agent-store';
import { Muted } from '@/ui/detail-frame';
import { PageHeader } from '@/ui/page-header';
import { EmptyState } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';
import { RelativeTime } from '@/ui/time';
import type { Agent } from './agents';
import { BuildChip, BuildFields, type BuildRow, pollFor, trailTo, useBuildAgain } from './builds';

const BuildsQuery = graphql(
  `
    query AgentBuilds($key: String, $page: Int, $size: Int) {
      agentBuilds(agentKey: $key, page: $page, numberElements: $size) {
        pageInfo {
          count
        }
        builds {
          ...AgentBuildFields
        }
      }
    }
  `,
  [BuildFields],
);

const COLUMNS: Column<BuildRow>[] = [
  { id: 'id', header: 'Build', width: 104, cell: ({ id }) => `Build ${id}` },
  { id: 'status', header: 'Status', width: 120, cell: (build) => <BuildChip build={build} /> },
  {
    id: 'agent',
    header: 'Agent',
    cell: ({ name, version }) => (name ? `${name} ${version}` : <Muted>Not read</Muted>),
  },
  {
    id: 'source',
    header: 'From',
    secondary: true,
    cell: ({ uploadName, git, commit }) =>
      uploadName ?? [commit?.slice(0, 8), git?.url].filter(Boolean).join(' of '),
  },
  { id: 'user', header: 'Started by', width: 180, secondary: true, cell: ({ user }) => user?.displayName },
  {
    id: 'time',
    header: 'Started',
    width: 128,
    secondary: true,
    cell: ({ createdTime }) => <RelativeTime time={createdTime} />,
  },
];

/** Without an agent, all of the organisation's. */
export function BuildList({ agent }: { agent?: Agent }): ReactNode {
  const view = useListView();
  const query = useGraphql(
    BuildsQuery,
    { key: agent?.key, page: view.page, size: view.pageSize },
    { keepPrevious: true, poll: (result) => pollFor(result?.agentBuilds.builds) },
  );
  return (
    <>
      <PageHeader
        title="Builds"
        trail={trailTo(agent?.key)}
        description={`The last ${STORE_LIMITS.buildsKept} of each agent are kept. One that fails changes nothing.`}
        actions={useBuildAgain(agent)}
      />
      <DataTable
        label="Builds"
        columns={COLUMNS}
        items={query.data?.agentBuilds.builds}
        count={query.data?.agentBuilds.pageInfo.count}
        query={query}
        view={view}
        keyOf={({ id }) => id}
        linkOf={({ path }) => path}
        empty={
          <EmptyState title="No builds yet" icon={<HistoryRegular />}>
            Publishing an agent starts one.
          </EmptyState>
        }
      />
    </>
  );
}
