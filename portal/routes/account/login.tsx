import { createFileRoute } from '@tanstack/react-router';
import { type ReactNode, useEffect } from 'react';
import { LoginForm } from '@/features/account/login-form';
import { guestsOnly } from '../../guard';
import { useQueryValue } from '../../query-string';
import { announceLogoutProblem, hasLapsed } from '../../session';
import { enter, history, pathBefore } from '../../web-host';

export const Route = createFileRoute('/account/login')({
  beforeLoad: guestsOnly,
  component: Page,
  staticData: { layout: 'account' },
});

function Page(): ReactNode {
  const wanted = useQueryValue('redirect');
  useEffect(announceLogoutProblem, []);
  return (
    <LoginForm
      onToken={(token) => enter(token, wanted)}
      lapsed={hasLapsed()}
      ssoPath={pathBefore('/account/sso', wanted)}
      onCodeNeeded={() => history.replace(pathBefore('/account/token', wanted))}
    />
  );
}
