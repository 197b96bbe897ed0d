import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiError } from '@/api/api-error';
import { useHost } from '@/api/host-context';
import { requestToken } from '@/api/log-in';
import { useGraphql } from '@/api/use-graphql';
import { CODE_NEEDED } from '@/domain/account';
import { Muted, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Loaded } from '@/ui/states';
import { AccountForm, AccountHeading, EmailField, PasswordField } from './account-form';
import { type Credentials, holdLogin } from './held-login';
import { RegistrationForm } from './registration-form';
import { ServerInfoQuery } from './server-info';

const asksForCode = (error: unknown): boolean => error instanceof ApiError && error.code === CODE_NEEDED;

interface LoginFormProps {
  onToken: (token: string) => void;
  onCodeNeeded: () => void;
  ssoPath: string;
  /** The user did not choose to log out. */
  lapsed: boolean;
}

/** On a server with no accounts yet there is nothing to log in to, so it offers the first one. */
export function LoginForm({ onToken, onCodeNeeded, ssoPath, lapsed }: LoginFormProps): ReactNode {
  const { serverUrl } = useHost().session();
  const info = useGraphql(ServerInfoQuery, {}, { guest: true });
  const logIn = useMutation({
    mutationFn: ({ email, password }: Credentials) => requestToken(serverUrl, email, password),
    meta: { quiet: true },
    onSuccess: onToken,
    onError: (error, credentials) => {
      if (!asksForCode(error)) return;
      holdLogin(credentials);
      onCodeNeeded();
    },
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
            error={asksForCode(logIn.error) ? null : logIn.error}
            foot={
              <Stack gap={8}>
                <Link to={ssoPath}>Log in with single sign-on</Link>
                <span>
                  {serverInfo.openRegistration ? register : 'No account yet? Ask an admin for an invitation.'}
                </span>
              </Stack>
            }
            onSubmit={(field) => logIn.mutate({ email: field('email'), password: field('password') })}
          >
            <AccountHeading title="Log in">
              {lapsed
                ? 'Your session timed out, or was logged out from elsewhere.'
                : 'See what you expose, and what is left to fix.'}
            </AccountHeading>
            <EmailField />
            <PasswordField />
            <span>
              <Link to="/account/password/lost">Lost your password?</Link>
            </span>
            {logIn.isError && serverInfo.openRegistration && serverInfo.sendsMail && (
              <Muted>Just registered? First open the link that was mailed to you.</Muted>
            )}
          </AccountForm>
        )
      }
    </Loaded>
  );
}
