import { Button, Field, Switch } from '@fluentui/react-components';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useMe } from '@/api/me';
import { useGraphqlMutation } from '@/api/use-graphql';
import { SAML_PATH } from '@/domain/sso';
import { confirm } from '@/ui/confirm';
import { CopyField } from '@/ui/copy-field';
import { Muted, Row, Section } from '@/ui/detail-frame';
import { RelativeTime } from '@/ui/time';
import { leaveForProvider } from './handshake';
import type { Connection } from './saml';

const SetRequired = graphql(`
  mutation SetSamlRequired($required: Boolean!) {
    setSamlRequired(required: $required) {
      saml {
        entityId
      }
    }
  }
`);

export function EnforcementSection({
  connection,
  isInPlan,
}: {
  connection: Connection;
  isInPlan: boolean;
}): ReactNode {
  const { isRequired, isTested, lastLoginTime, loginName, loginUrl } = connection;
  const { serverUrl } = useHost().session();
  const me = useMe();
  const trial = useMutation({ mutationFn: () => leaveForProvider(serverUrl, loginName, SAML_PATH) });
  const change = useGraphqlMutation(SetRequired);

  async function setRequired(required: boolean): Promise<void> {
    const message =
      'Passwords stop opening this organisation at once, for admins and for those who are logged in too. API keys keep working.';
    if (!required || (await confirm({ title: 'Require single sign-on?', message, confirmLabel: 'Require' })))
      change.mutate({ required });
  }

  return (
    <Section title="4. Try it, then require it">
      <CopyField
        label="Login address"
        hint="Give it to your members, or make it the application's tile at your provider."
        value={loginUrl}
      />
      <Row gap={12}>
        <Button
          appearance={isTested ? 'secondary' : 'primary'}
          disabledFocusable={trial.isPending}
          onClick={() => trial.mutate()}
        >
          Log in through the provider
        </Button>
        <Muted>
          {lastLoginTime ? (
            <>
              Last login: <RelativeTime time={lastLoginTime} />.
            </>
          ) : (
            'Nobody has yet. It takes the place of your present login in this browser.'
          )}
        </Muted>
      </Row>
      <Field
        hint={
          isTested || isRequired
            ? 'A password then no longer opens this organisation.'
            : `Possible once you have logged in through the provider as ${me?.email ?? 'yourself'}.`
        }
      >
        <Switch
          label="Require single sign-on"
          checked={isRequired}
          disabled={!isRequired && !(isTested && isInPlan)}
          onChange={(_event, { checked }) => void setRequired(checked)}
        />
      </Field>
    </Section>
  );
}
