import { Spinner } from '@fluentui/react-components';
import { ArrowUploadRegular } from '@fluentui/react-icons';
import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useGraphql } from '@/api/use-graphql';
import { agentPath, buildsPath, PUBLISH_PATH } from '@/domain/agent-store';
import { pathWithQuery } from '@/domain/portal-path';
import type { Action } from '@/ui/action';
import { Chip } from '@/ui/chips/chip';
import { DetailFrame, Muted, Properties, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import type { Column } from '@/ui/table/column';
import { LocalTable } from '@/ui/table/local-table';
import { Wrapped } from '@/ui/table/wrapped';
import { CodeBlock } from '@/ui/text/code-block';
import { formatDateTime } from '@/ui/time';
import { SkippedTemplates } from './agent-tables';
import { type Agent, AgentQuery } from './agents';
import { BuildChip, BuildFields, gitProperties, trailTo, useBuildAgain } from './builds';

export const BuildQuery = graphql(
  `
    query AgentBuild($id: Int!) {
      agentBuild(agentBuildId: $id) {
        ...AgentBuildFields
        log
        cases {
          path
          name
          passed
          problems
        }
        skippedTemplates {
          path
          reason
        }
      }
    }
  `,
  [BuildFields],
);

type Build = ResultOf<typeof BuildQuery>['agentBuild'];

const CASES: Column<Build['cases'][number]>[] = [
  {
    id: 'name',
    header: 'Case',
    cell: ({ name, problems }) => (
      <Wrapped>
        {name}
        {problems.map((problem, index) => (
          <div key={index}>
            <Muted>{problem}</Muted>
          </div>
        ))}
      </Wrapped>
    ),
  },
  { id: 'path', header: 'File', width: 220, secondary: true, cell: ({ path }) => path },
  {
    id: 'result',
    header: 'Result',
    width: 104,
    cell: ({ passed }) => <Chip tone={passed ? 'green' : 'red'}>{passed ? 'Passed' : 'Failed'}</Chip>,
  },
];

function Outcome({ build, agent }: { build: Build; agent?: Agent }): ReactNode {
  const { endTime, error, agentKey, version, log } = build;
  if (!endTime)
    return <Spinner size="small" label="Validating and bundling the agent, and running its cases" />;
  if (error) {
    return (
      <Notice type="error">
        {error} {agent ? `Version ${agent.version} stays as it is.` : 'Nothing was published.'}
      </Notice>
    );
  }
  return (
    <Notice
      type="success"
      action={agentKey && <Link to={`${agentPath(agentKey)}?version=${version}`}>Open the agent</Link>}
    >
      {log.at(-1)} {agent && !agent.use && 'It runs in no scan until an admin enables it.'}
    </Notice>
  );
}

export function BuildView({ build }: { build: Build }): ReactNode {
  const host = useHost();
  const { id, agentKey, name, version, git, cases, log, error, endTime } = build;
  const agent = useGraphql(AgentQuery, { key: agentKey ?? '' }, { enabled: agentKey !== null }).data
    ?.storeAgent;
  const buildAgain = useBuildAgain(agent);
  const source = Object.entries(git ?? {}).map(([part, value]) => ({ name: part, value }));
  const retry: Action = {
    label: 'Publish again',
    icon: <ArrowUploadRegular />,
    permission: 'WRITE',
    run: () => host.openLink(pathWithQuery(PUBLISH_PATH, source)),
  };
  const actions = git && git.url === agent?.git?.url ? buildAgain : error ? [retry] : [];
  const details = {
    Agent: agentKey ?? name,
    Version: version,
    Upload: build.uploadName,
    ...gitProperties(git),
    Commit: build.commit,
    'Started by': build.user?.displayName,
    Started: formatDateTime(build.createdTime),
    Ended: endTime && formatDateTime(endTime),
  };
  return (
    <>
      <PageHeader
        title={`Build ${id}`}
        trail={[...trailTo(agentKey), { label: 'Builds', to: buildsPath(agentKey) }]}
        chips={<BuildChip build={build} />}
        actions={endTime ? actions : []}
      />
      <DetailFrame
        aside={
          <Section title="Details">
            <Properties values={details} />
          </Section>
        }
      >
        <Outcome build={build} agent={agent} />
        {cases.length > 0 && (
          <Section title="Cases" bare>
            <LocalTable
              label="Cases"
              columns={CASES}
              items={cases.toSorted((a, b) => Number(a.passed) - Number(b.passed))}
            />
          </Section>
        )}
        <SkippedTemplates templates={build.skippedTemplates} />
        {log.length > 0 && (
          <Section title="Log" bare>
            <CodeBlock code={log.join('\n')} />
          </Section>
        )}
      </DetailFrame>
    </>
  );
}
