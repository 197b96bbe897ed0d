import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { safeRedirect } from '@/domain/portal-path';
import { LoginForm } from '@/features/account/login-form';
import { guestsOnly } from '../../guard';
import { useQueryValue } from '../../query-string';
import { startSession } from '../../session';
import { history } from '../../web-host';

export const Route = createFileRoute('/account/login')({
  beforeLoad: guestsOnly,
  component: Page,
  staticData: { layout: 'account' },
});

function Page(): ReactNode {
  const wanted = useQueryValue('redirect');
  const enter = (token: string): void => {
    startSession(token);
    history.replace(safeRedirect(wanted));
  };
  return <LoginForm onToken={enter} />;
}
