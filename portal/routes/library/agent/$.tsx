import { createFileRoute, Navigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { isNotFound } from '@/api/api-error';
import { usePermission } from '@/api/me';
import { useGraphql } from '@/api/use-graphql';
import { parseAgentPage } from '@/domain/agent-store';
import { valuesOf } from '@/domain/filter';
import { AgentView } from '@/features/agents/agent-view';
import { type Agent, AgentQuery } from '@/features/agents/agents';
import { BuildList } from '@/features/agents/build-list';
import { BuildQuery, BuildView } from '@/features/agents/build-view';
import { pollFor } from '@/features/agents/builds';
import { EditView } from '@/features/agents/edit-view';
import { Loaded } from '@/ui/states';
import { NotFoundPage } from '../../../error-pages';
import { useQueryPairs } from '../../../query-string';

export const Route = createFileRoute('/library/agent/$')({
  component: Page,
  staticData: { permission: 'READ' },
});

function WithAgent({
  agentKey,
  children,
}: {
  agentKey: string;
  children: (agent: Agent) => ReactNode;
}): ReactNode {
  const [version] = valuesOf(useQueryPairs(), 'version');
  const query = useGraphql(AgentQuery, { key: agentKey, version });
  if (isNotFound(query.error)) return <NotFoundPage />;
  return <Loaded query={query}>{({ storeAgent }) => children(storeAgent)}</Loaded>;
}

function BuildPage({ id }: { id: number }): ReactNode {
  const query = useGraphql(BuildQuery, { id }, { poll: (result) => pollFor(result && [result.agentBuild]) });
  if (isNotFound(query.error)) return <NotFoundPage />;
  return <Loaded query={query}>{({ agentBuild }) => <BuildView build={agentBuild} />}</Loaded>;
}

/** Only its publisher has an agent's builds and form. Anyone else is shown the agent. */
function Page(): ReactNode {
  const { _splat: path } = Route.useParams();
  const mayEdit = usePermission('WRITE');
  if (!path) return <Navigate to="/library/agent/store" replace />;
  const place = parseAgentPage(path);
  if (!place) return <NotFoundPage />;
  const { page, key } = place;
  if (page === 'builds' && place.buildId) return <BuildPage id={place.buildId} />;
  if (!key)
    return page === 'builds' ? (
      <BuildList />
    ) : (
      <Navigate to="/library/agent/store" search={{ shelf: 'OWN' }} replace />
    );
  return (
    <WithAgent key={key} agentKey={key}>
      {(agent) => {
        if (agent.isOwn && page === 'builds') return <BuildList agent={agent} />;
        return agent.isOwn && page === 'edit' && mayEdit ? (
          <EditView agent={agent} />
        ) : (
          <AgentView agent={agent} />
        );
      }}
    </WithAgent>
  );
}
