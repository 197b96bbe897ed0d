import { Button, Radio, RadioGroup } from '@fluentui/react-components';
import { DeleteRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { usePermission } from '@/api/me';
import { useGraphqlMutation } from '@/api/use-graphql';
import { STORE_PATH } from '@/domain/agent-store';
import { confirm } from '@/ui/confirm';
import { DetailFrame, Muted, Properties, Row, Section } from '@/ui/detail-frame';
import { PageHeader } from '@/ui/page-header';
import { SettingsCard } from '@/ui/settings-card';
import type { Agent } from './agents';
import { gitProperties, trailTo } from './builds';
import { PublishForm } from './publish-form';

const SetListed = graphql(`
  mutation SetAgentListed($key: String!, $isListed: Boolean) {
    updateAgent(agentKey: $key, isListed: $isListed) {
      __typename
    }
  }
`);

const ForgetRepository = graphql(`
  mutation ForgetAgentRepository($key: String!) {
    updateAgent(agentKey: $key, git: null) {
      __typename
    }
  }
`);

const Delete = graphql(`
  mutation DeleteAgent($key: String!) {
    deleteAgent(agentKey: $key) {
      message
    }
  }
`);

const CHOICES = [
  {
    isListed: false,
    label: 'Private',
    hint: 'Only this organisation. Any other that enabled it while it was listed keeps running its version.',
  },
  {
    isListed: true,
    label: 'Listed',
    hint: 'Every organisation on this server can read and run each of its versions. Builds, logs, the repository, argument values and people stay yours.',
  },
];

function Visibility({ agent }: { agent: Agent }): ReactNode {
  const [isListed, setListed] = useState(agent.isListed);
  const save = useGraphqlMutation(SetListed, { success: 'Agent saved' });
  return (
    <SettingsCard title="Who sees it" onSave={() => save.mutate({ key: agent.key, isListed })}>
      <RadioGroup aria-label="Who sees it" value={String(isListed)}>
        {CHOICES.map((choice) => (
          <Radio
            key={choice.label}
            value={String(choice.isListed)}
            label={
              <>
                {choice.label}
                <br />
                <Muted>{choice.hint}</Muted>
              </>
            }
            onChange={() => setListed(choice.isListed)}
          />
        ))}
      </RadioGroup>
    </SettingsCard>
  );
}

function Repository({ agent: { key, git, hasGitToken } }: { agent: Agent }): ReactNode {
  const forget = useGraphqlMutation(ForgetRepository, { success: 'Repository forgotten' });
  const isAdmin = usePermission('ADMIN');
  return (
    git && (
      <Section title="What Build again fetches">
        <Properties values={{ ...gitProperties(git), Token: hasGitToken ? 'Stored' : 'None' }} />
        <Muted>Each build from git that succeeds replaces these.</Muted>
        {isAdmin && (
          <Row>
            <Button disabledFocusable={forget.isPending} onClick={() => forget.mutate({ key })}>
              Forget the repository
            </Button>
          </Row>
        )}
      </Section>
    )
  );
}

export function EditView({ agent }: { agent: Agent }): ReactNode {
  const host = useHost();
  const { key, name } = agent;
  const deletion = useGraphqlMutation(Delete, {
    success: 'Agent deleted',
    onSuccess: () => host.openLink(STORE_PATH),
  });
  async function remove(): Promise<void> {
    const message =
      'Its versions and builds go, and it stops running in every organisation that enabled it. Findings and tickets stay.';
    if (await confirm({ title: `Delete ${name}?`, message, confirmLabel: 'Delete', danger: true }))
      deletion.mutate({ key });
  }
  return (
    <>
      <PageHeader
        title={`Edit ${name}`}
        trail={trailTo(key)}
        description="Its description, checks and arguments come from its files, and change with a new version."
        actions={[{ label: 'Delete agent', icon: <DeleteRegular />, permission: 'ADMIN', run: remove }]}
      />
      <DetailFrame
        aside={
          <>
            <Visibility agent={agent} />
            <Repository agent={agent} />
          </>
        }
      >
        <PublishForm key={agent.git?.url} agent={agent} />
      </DetailFrame>
    </>
  );
}
