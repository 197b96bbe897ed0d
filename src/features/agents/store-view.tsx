import { makeStyles, SearchBox, Select, tokens } from '@fluentui/react-components';
import { AddRegular, HistoryRegular, PuzzlePieceRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useGraphql } from '@/api/use-graphql';
import { AGENT_TARGETS, type AgentTarget } from '@/domain/agent';
import {
  AGENT_SHELVES,
  agentPath,
  type AgentShelf,
  buildsPath,
  PUBLISH_PATH,
  TARGET_LABELS,
} from '@/domain/agent-store';
import { counted } from '@/domain/wording';
import type { Action } from '@/ui/action';
import { CardGrid } from '@/ui/card-grid';
import { Muted, Row, Section, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { PageHeader } from '@/ui/page-header';
import { EmptyState, Loaded, NoMatchState } from '@/ui/states';
import { TabBar } from '@/ui/tab-bar';
import { Pager } from '@/ui/table/pager';
import { useListView } from '@/ui/table/use-list-view';
import { AgentChips } from './agent-chips';
import { type AgentCard, CardFields, targetsText } from './agents';

const StoreQuery = graphql(
  `
    query AgentStore($page: Int, $size: Int, $search: String, $shelf: AgentShelf, $target: AgentTarget) {
      storeAgents(page: $page, numberElements: $size, search: $search, shelf: $shelf, target: $target) {
        pageInfo {
          count
        }
        agents {
          ...AgentCardFields
        }
      }
    }
  `,
  [CardFields],
);

const PAGE_SIZE = 25;

const SHELVES: Record<AgentShelf, { label: string; empty: string }> = {
  ENABLED: {
    label: 'Enabled',
    empty: "Open an agent and enable it, and it runs in this organisation's scans.",
  },
  OWN: { label: 'Ours', empty: 'Start one with "glacis agent new", and publish its folder here.' },
  OTHERS: { label: 'From others', empty: 'No other organisation on this server has listed an agent.' },
  BUILT_IN: { label: 'Built in', empty: '' },
};

const useStyles = makeStyles({
  tools: { justifyContent: 'space-between' },
  name: { margin: 0, fontSize: '15px', fontWeight: tokens.fontWeightSemibold, overflowWrap: 'anywhere' },
  words: {
    display: '-webkit-box',
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: 3,
    overflow: 'hidden',
    overflowWrap: 'anywhere',
  },
});

function Card({ agent }: { agent: AgentCard }): ReactNode {
  const styles = useStyles();
  const { key, name, description, version, checkCount, targets } = agent;
  return (
    <Section>
      <Stack gap={2}>
        <h2 className={styles.name}>
          <Link to={agentPath(key)}>{name}</Link>
        </h2>
        <Muted>{[key, version].filter(Boolean).join(' · ')}</Muted>
      </Stack>
      <Row gap={6}>
        <AgentChips agent={agent} />
      </Row>
      <div className={styles.words}>{description}</div>
      <Muted>
        {counted(checkCount, 'check')} · {targetsText(targets)}
      </Muted>
    </Section>
  );
}

export interface StoreFilter {
  search?: string;
  shelf?: AgentShelf;
  target?: AgentTarget;
}

interface StoreViewProps {
  filter: StoreFilter;
  onFilter: (filter: StoreFilter) => void;
}

export function StoreView({ filter, onFilter }: StoreViewProps): ReactNode {
  const styles = useStyles();
  const host = useHost();
  const view = useListView(undefined, PAGE_SIZE);
  // The address follows the box a moment later, and must not move its caret.
  const [search, setSearch] = useState(filter.search ?? '');
  const { shelf, target } = filter;
  const query = useGraphql(
    StoreQuery,
    { page: view.page, size: view.pageSize, search, shelf, target },
    { keepPrevious: true },
  );
  const change = (part: StoreFilter): void => {
    setSearch(part.search ?? search);
    view.onPaging({ page: 1, pageSize: view.pageSize });
    onFilter({ search, shelf, target, ...part });
  };
  const publish: Action = {
    label: 'Publish an agent',
    icon: <AddRegular />,
    shortcut: 'c',
    permission: 'WRITE',
    primary: true,
    run: () => host.openLink(PUBLISH_PATH),
  };
  const empty =
    search || target || !shelf ? (
      <NoMatchState onClear={() => change({ search: '', shelf: undefined, target: undefined })} />
    ) : (
      <EmptyState
        title="No agents here yet"
        icon={<PuzzlePieceRegular />}
        action={shelf === 'OWN' ? publish : undefined}
      >
        {SHELVES[shelf].empty}
      </EmptyState>
    );
  return (
    <>
      <PageHeader
        title="Agent store"
        description="Packs of checks. An agent runs once an admin enables it; a scan's profile decides which built-in packs run."
        actions={[
          { label: 'Builds', icon: <HistoryRegular />, run: () => host.openLink(buildsPath()) },
          publish,
        ]}
      />
      <Stack gap={12}>
        <Row className={styles.tools}>
          <TabBar
            label="Shelf"
            size="small"
            tabs={[
              { id: 'ALL', label: 'All' },
              ...AGENT_SHELVES.map((id) => ({ id, label: SHELVES[id].label })),
            ]}
            selected={shelf ?? 'ALL'}
            onSelect={(id) => change({ shelf: AGENT_SHELVES.find((one) => one === id) })}
          />
          <Row>
            <SearchBox
              aria-label="Search agents and their checks"
              placeholder="Search agents and checks"
              maxLength={200}
              value={search}
              onChange={(_event, { value }) => change({ search: value })}
            />
            <Select
              aria-label="Kind of target"
              value={target ?? ''}
              onChange={(_event, { value }) => change({ target: AGENT_TARGETS.find((one) => one === value) })}
            >
              <option value="">Any target</option>
              {AGENT_TARGETS.map((one) => (
                <option key={one} value={one}>
                  {TARGET_LABELS[one]}
                </option>
              ))}
            </Select>
          </Row>
        </Row>
        <Loaded query={query}>
          {({ storeAgents: { agents, pageInfo } }) => (
            <>
              {pageInfo.count === 0 && <Section>{empty}</Section>}
              <CardGrid steady width={320}>
                {agents.map((agent) => (
                  <Card key={agent.key} agent={agent} />
                ))}
              </CardGrid>
              {(pageInfo.count > PAGE_SIZE || view.pageSize !== PAGE_SIZE) && (
                <Pager view={view} count={pageInfo.count} />
              )}
            </>
          )}
        </Loaded>
      </Stack>
    </>
  );
}
