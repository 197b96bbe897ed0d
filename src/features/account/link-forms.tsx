import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { isTransient } from '@/api/api-error';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { requestToken } from '@/api/log-in';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import type { LinkPurpose } from '@/domain/account';
import { LOGIN_PATH } from '@/domain/portal-path';
import { alerts } from '@/ui/alerts';
import { Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Loaded, LoadingState } from '@/ui/states';
import { AccountForm, AccountHeading, BackToLogin, PasswordField } from './account-form';

const AccountLinkQuery = graphql(`
  query AccountLink($purpose: AccountLinkPurpose!, $token: String!) {
    accountLink(purpose: $purpose, token: $token) {
      email
    }
  }
`);

const ActivateUser = graphql(`
  mutation ActivateUser($token: String!, $password: String!) {
    activateUser(token: $token, password: $password) {
      message
    }
  }
`);

const ResetPassword = graphql(`
  mutation ResetPassword($token: String!, $password: String!) {
    resetPassword(token: $token, password: $password) {
      message
    }
  }
`);

const REMEDIES = {
  ACTIVATE: { label: 'Register again', to: '/account/new' },
  RESET: { label: 'Get a new link', to: '/account/password/lost' },
};

interface WorkingLinkProps {
  purpose: LinkPurpose;
  token: string;
  children: (email: string) => ReactNode;
}

/** Tells at once why a link does not work, before anything is typed. */
function WorkingLink({ purpose, token, children }: WorkingLinkProps): ReactNode {
  const link = useGraphql(AccountLinkQuery, { purpose, token }, { guest: true });
  if (!link.error || isTransient(link.error))
    return <Loaded query={link}>{({ accountLink }) => children(accountLink.email)}</Loaded>;
  return (
    <Stack>
      <AccountHeading title="This link does not work">{link.error.message}</AccountHeading>
      <Link to={REMEDIES[purpose].to} appearance="inline">
        {REMEDIES[purpose].label}
      </Link>
      <BackToLogin />
    </Stack>
  );
}

/** Tells a password manager whose password this is. */
function Username({ email }: { email: string }): ReactNode {
  return <input hidden readOnly autoComplete="username" value={email} />;
}

export function ActivationForm({
  token,
  onToken,
}: {
  token: string;
  onToken: (token: string) => void;
}): ReactNode {
  const host = useHost();
  const activate = useMutation({
    mutationFn: async ({ email, password }: { email: string; password: string }) => {
      await request(host, ActivateUser, { token, password }, { guest: true });
      return requestToken(host.session().serverUrl, email, password);
    },
    meta: { quiet: true, success: 'Your account is active' },
    onSuccess: (session) => onToken(session),
  });
  if (activate.isSuccess) return <LoadingState />;
  return (
    <WorkingLink purpose="ACTIVATE" token={token}>
      {(email) => (
        <AccountForm
          submitLabel="Activate"
          pending={activate.isPending}
          error={activate.error}
          foot={<BackToLogin />}
          onSubmit={(field) => activate.mutate({ email, password: field('password') })}
        >
          <AccountHeading title="Activate your account">
            Enter the password that you chose for {email}.
          </AccountHeading>
          <Username email={email} />
          <PasswordField autoFocus />
        </AccountForm>
      )}
    </WorkingLink>
  );
}

export function ResetForm({ token }: { token: string }): ReactNode {
  const host = useHost();
  const reset = useGraphqlMutation(ResetPassword, {
    guest: true,
    quiet: true,
    onSuccess: ({ resetPassword }) => {
      alerts.success(resetPassword.message);
      host.openLink(LOGIN_PATH);
    },
  });
  if (reset.isSuccess) return <LoadingState />;
  return (
    <WorkingLink purpose="RESET" token={token}>
      {(email) => (
        <AccountForm
          submitLabel="Set password"
          pending={reset.isPending}
          error={reset.error}
          foot={<BackToLogin />}
          onSubmit={(field) => reset.mutate({ token, password: field('password') })}
        >
          <AccountHeading title="Choose a new password">
            Every browser and extension of {email} is then logged out.
          </AccountHeading>
          <Username email={email} />
          <PasswordField label="New password" isNew autoFocus />
        </AccountForm>
      )}
    </WorkingLink>
  );
}
