import { Field, Input } from '@fluentui/react-components';
import { useMutation } from '@tanstack/react-query';
import type { VariablesOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { requestToken } from '@/api/log-in';
import { useGraphql } from '@/api/use-graphql';
import { LOGIN_PATH } from '@/domain/portal-path';
import { Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Loaded } from '@/ui/states';
import { AccountForm, AccountHeading, EmailField, PasswordField } from './account-form';
import { ServerInfoQuery } from './server-info';

const RegisterUser = graphql(`
  mutation RegisterUser(
    $email: String!
    $password: String!
    $organisationName: String
    $setupToken: String
    $invitationToken: String
  ) {
    registerUser(
      email: $email
      password: $password
      organisationName: $organisationName
      setupToken: $setupToken
      invitationToken: $invitationToken
    ) {
      needsActivation
    }
  }
`);

const WORDING = {
  first: [
    'Welcome to Glacis',
    'Create the first account. It looks after this server and invites the others.',
  ],
  open: ['Create your account', 'You will be Admin of a new organisation.'],
} as const;

interface RegistrationFormProps {
  email?: string;
  invitation?: { token: string; email: string; terms: string };
  setupToken?: string;
  onToken: (token: string) => void;
}

export function RegistrationForm({
  email,
  invitation,
  setupToken,
  onToken,
}: RegistrationFormProps): ReactNode {
  const host = useHost();
  const info = useGraphql(ServerInfoQuery, {}, { guest: true });
  const register = useMutation({
    mutationFn: async (account: VariablesOf<typeof RegisterUser>) => {
      const { registerUser } = await request(host, RegisterUser, account, {
        guest: true,
        failure: 'Error response',
      });
      if (registerUser.needsActivation) return undefined;
      return requestToken(host.session().serverUrl, account.email, account.password);
    },
    meta: { quiet: true },
    onSuccess: (token) => token && onToken(token),
  });
  const logIn = (
    <span>
      Already have an account?{' '}
      <Link to={LOGIN_PATH} appearance="inline">
        Log in
      </Link>
    </span>
  );

  if (register.isSuccess && !register.data) {
    return (
      <Stack>
        <AccountHeading title="Check your mail">
          A message is on its way to {register.variables.email}. Open its link to activate your account.
        </AccountHeading>
        {logIn}
      </Stack>
    );
  }
  return (
    <Loaded query={info}>
      {({ serverInfo: { firstAccount, needsSetupToken, openRegistration } }) => {
        if (needsSetupToken && !setupToken) {
          return (
            <AccountHeading title={WORDING.first[0]}>
              To create the first account, open the link that the server printed when it started.
            </AccountHeading>
          );
        }
        if (!firstAccount && !openRegistration && !invitation && register.isIdle) {
          return (
            <Stack>
              <AccountHeading title="Registration is by invitation">
                Ask an admin of your organisation for a link.
              </AccountHeading>
              {logIn}
            </Stack>
          );
        }
        const [title, explanation] = invitation
          ? ['Join your team', `${invitation.terms} Choose a password to join.`]
          : WORDING[firstAccount ? 'first' : 'open'];
        return (
          <AccountForm
            submitLabel="Create account"
            pending={register.isPending}
            error={register.error}
            foot={!firstAccount && logIn}
            onSubmit={(field) =>
              register.mutate({
                email: field('email'),
                password: field('password'),
                organisationName: field('organisation'),
                setupToken,
                invitationToken: invitation?.token,
              })
            }
          >
            <AccountHeading title={title}>{explanation}</AccountHeading>
            <EmailField initial={invitation?.email ?? email} fixed={Boolean(invitation)} />
            <PasswordField isNew autoFocus={Boolean(invitation)} />
            {!invitation && (
              <Field label="Organisation" hint="Leave it empty to name it after your e-mail domain.">
                <Input name="organisation" autoComplete="organization" />
              </Field>
            )}
          </AccountForm>
        );
      }}
    </Loaded>
  );
}
