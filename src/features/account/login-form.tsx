import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useHost } from '@/api/host-context';
import { requestToken } from '@/api/log-in';
import { useGraphql } from '@/api/use-graphql';
import { Link } from '@/ui/link';
import { Loaded } from '@/ui/states';
import { AccountForm, AccountHeading, EmailField, PasswordField } from './account-form';
import { RegistrationForm } from './registration-form';
import { ServerInfoQuery } from './server-info';

/** On a server with no accounts yet there is nothing to log in to, so it offers the first one. */
export function LoginForm({ onToken }: { onToken: (token: string) => void }): ReactNode {
  const { serverUrl } = useHost().session();
  const info = useGraphql(ServerInfoQuery, {}, { guest: true });
  const logIn = useMutation({
    mutationFn: ({ email, password }: { email: string; password: string }) =>
      requestToken(serverUrl, email, password),
    meta: { quiet: true },
    onSuccess: onToken,
  });
  const register = (
    <>
      No account yet?{' '}
      <Link to="/account/new" appearance="inline">
        Register
      </Link>
    </>
  );
  return (
    <Loaded query={info}>
      {({ serverInfo }) =>
        serverInfo.firstAccount ? (
          <RegistrationForm onToken={onToken} />
        ) : (
          <AccountForm
            submitLabel="Log in"
            pending={logIn.isPending}
            error={logIn.error}
            foot={serverInfo.openRegistration ? register : 'No account yet? Ask an admin for an invitation.'}
            onSubmit={(field) => logIn.mutate({ email: field('email'), password: field('password') })}
          >
            <AccountHeading title="Log in">See what you expose, and what is left to fix.</AccountHeading>
            <EmailField />
            <PasswordField />
          </AccountForm>
        )
      }
    </Loaded>
  );
}
