import {
  DismissRegular,
  EditRegular,
  HistoryRegular,
  PlayRegular,
  SettingsRegular,
} from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { usePermission } from '@/api/me';
import { useGraphqlMutation } from '@/api/use-graphql';
import { agentPath, buildsPath, STORE_PATH } from '@/domain/agent-store';
import { counted } from '@/domain/wording';
import type { Action } from '@/ui/action';
import { confirm } from '@/ui/confirm';
import { DetailFrame, Muted, Properties, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { MarkdownView } from '@/ui/text/markdown-view';
import { formatDateTime } from '@/ui/time';
import { AgentChecks } from './agent-checks';
import { AgentChips } from './agent-chips';
import { ArgumentTable, SkippedTemplates, VersionTable } from './agent-tables';
import { type Agent, isBuiltIn, STORE_CRUMB, targetsText } from './agents';
import { gitProperties, useBuildAgain } from './builds';
import { EnableDialog } from './enable-dialog';

const Disable = graphql(`
  mutation DisableAgent($key: String!) {
    disableAgent(agentKey: $key) {
      message
    }
  }
`);

const KINDS: Record<string, string> = {
  module: 'A TypeScript module',
  templates: 'Templates',
  'built-in': 'Part of Glacis',
};

function Notices({ agent }: { agent: Agent }): ReactNode {
  const { key, isOwn, isListed, use, version, latestVersion } = agent;
  const runsThis = use?.version === version;
  return (
    <>
      {runsThis && use.problem && (
        <Notice type="warning">{use.problem} Until then, scans list it as not run.</Notice>
      )}
      {use && !runsThis && (
        <Notice type="info">
          This page shows version {version}. Your scans run {use.version}.
        </Notice>
      )}
      {runsThis && version !== latestVersion && (
        <Notice type="info" action={<Link to={`${agentPath(key)}?version=${latestVersion}`}>See it</Link>}>
          Version {latestVersion} is available. It runs here only if you choose it.
        </Notice>
      )}
      {!isOwn && !isListed && (
        <Notice type="warning">
          Its publisher no longer lists it. Your version keeps running, and once disabled it cannot be enabled
          again.
        </Notice>
      )}
    </>
  );
}

function WhenItRuns({ agent }: { agent: Agent }): ReactNode {
  const isAdmin = usePermission('ADMIN');
  const { runs, use } = agent;
  return (
    <Section title="When it runs">
      {runs && <span>{runs}</span>}
      {runs && <Muted>It needs no enabling, and cannot be switched off.</Muted>}
      {use && (
        <span>
          In this organisation's scans, unless one leaves it out.{' '}
          {use.followsLatest ? 'Each new version takes over at once.' : `It stays at version ${use.version}.`}
        </span>
      )}
      {!runs && !use && <Muted>In no scan, until {isAdmin ? 'you enable' : 'an admin enables'} it.</Muted>}
    </Section>
  );
}

function useAgentActions(agent: Agent, configure: () => void): Action[] {
  const host = useHost();
  const { key, name, isOwn, isListed, use, version } = agent;
  const buildAgain = useBuildAgain(agent);
  const disable = useGraphqlMutation(Disable, {
    success: 'Agent disabled',
    onSuccess: () => isOwn || isListed || host.openLink(STORE_PATH),
  });
  async function switchOff(): Promise<void> {
    const message =
      'Its argument values are forgotten. Its findings and tickets stay, and no scan can verify them.';
    if (await confirm({ title: `Disable ${name}?`, message, confirmLabel: 'Disable', danger: true }))
      disable.mutate({ key });
  }
  const ofPublisher: Action[] = [
    { label: 'Builds', icon: <HistoryRegular />, run: () => host.openLink(buildsPath(key)) },
    ...buildAgain,
    {
      label: 'Edit',
      icon: <EditRegular />,
      permission: 'WRITE',
      run: () => host.openLink(`${agentPath(key)}/edit`),
    },
  ];
  const settings = { permission: 'ADMIN', primary: true, run: configure } as const;
  const ofUser: Action[] = use
    ? [
        { label: 'Disable', icon: <DismissRegular />, permission: 'ADMIN', run: switchOff },
        {
          ...settings,
          label: use.version === version ? 'Configure' : `Use ${version}`,
          icon: <SettingsRegular />,
        },
      ]
    : [{ ...settings, label: 'Enable', icon: <PlayRegular /> }];
  return isBuiltIn(agent) ? [] : [...(isOwn ? ofPublisher : []), ...ofUser];
}

export function AgentView({ agent }: { agent: Agent }): ReactNode {
  const [configuring, setConfiguring] = useState(false);
  const actions = useAgentActions(agent, () => setConfiguring(true));
  const { key, name, description, version, publishedTime, readme, checkCount } = agent;
  const details = {
    Key: key,
    Version: version,
    Published: publishedTime && formatDateTime(publishedTime),
    'Made of': KINDS[agent.kind],
    Targets: targetsText(agent.targets),
    ...gitProperties(agent.git),
  };
  return (
    <>
      <PageHeader
        title={name}
        trail={[STORE_CRUMB]}
        description={description}
        chips={<AgentChips agent={agent} />}
        actions={actions}
      />
      <DetailFrame
        aside={
          <>
            <WhenItRuns agent={agent} />
            <Section title="Details">
              <Properties values={details} />
            </Section>
          </>
        }
      >
        <Notices agent={agent} />
        {readme.trim() && (
          <Section title="Readme">
            <MarkdownView text={readme} />
          </Section>
        )}
        <Section title={counted(checkCount, 'check')} bare>
          <AgentChecks key={version} agent={agent} />
        </Section>
        <SkippedTemplates templates={agent.skippedTemplates} />
        <ArgumentTable agent={agent} />
        <VersionTable agent={agent} />
      </DetailFrame>
      {configuring && <EnableDialog agent={agent} onClose={() => setConfiguring(false)} />}
    </>
  );
}
