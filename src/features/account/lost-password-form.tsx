import { Field, Input } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { linkPath, tokenIn } from '@/domain/account';
import { Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Loaded } from '@/ui/states';
import { AccountForm, AccountHeading, BackToLogin, EmailField } from './account-form';
import { ServerInfoQuery } from './server-info';

const RequestReset = graphql(`
  mutation RequestPasswordReset($email: String!) {
    requestPasswordReset(email: $email) {
      message
    }
  }
`);

function NextSteps({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack>
      <AccountHeading title={title}>{children}</AccountHeading>
      <Link to="/account/password/token" appearance="inline">
        Enter a reset token
      </Link>
      <BackToLogin />
    </Stack>
  );
}

export function LostPasswordForm(): ReactNode {
  const info = useGraphql(ServerInfoQuery, {}, { guest: true });
  const ask = useGraphqlMutation(RequestReset, { guest: true, quiet: true });
  if (ask.data) return <NextSteps title="Check your mail">{ask.data.requestPasswordReset.message}</NextSteps>;
  return (
    <Loaded query={info}>
      {({ serverInfo }) =>
        serverInfo.sendsMail ? (
          <AccountForm
            submitLabel="Send a link"
            pending={ask.isPending}
            error={ask.error}
            foot={<BackToLogin />}
            onSubmit={(field) => ask.mutate({ email: field('email') })}
          >
            <AccountHeading title="Lost your password?">
              We mail you a link to choose a new one.
            </AccountHeading>
            <EmailField />
          </AccountForm>
        ) : (
          <NextSteps title="Lost your password?">
            This server sends no mail. Ask an admin of your organisation for a reset link. The server's
            operator can make one with <code>glacis admin reset-link</code>.
          </NextSteps>
        )
      }
    </Loaded>
  );
}

/** For a link that cannot be clicked, such as one read on another device. */
export function ResetTokenForm(): ReactNode {
  const host = useHost();
  const open = (typed: string): void => host.openLink(linkPath('RESET', tokenIn(typed)));
  return (
    <AccountForm
      submitLabel="Continue"
      pending={false}
      error={null}
      foot={<BackToLogin />}
      onSubmit={(field) => open(field('token'))}
    >
      <AccountHeading title="Enter your reset token">
        Paste the link that you were sent, or its last part.
      </AccountHeading>
      <Field label="Reset token">
        <Input name="token" autoComplete="off" autoCapitalize="none" spellCheck={false} autoFocus required />
      </Field>
    </AccountForm>
  );
}
