import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { RegistrationForm } from '@/features/account/registration-form';
import { guestsOnly } from '../../guard';
import { useQueryValue } from '../../query-string';
import { startSession } from '../../session';
import { history } from '../../web-host';

export const Route = createFileRoute('/account/new')({
  beforeLoad: guestsOnly,
  component: Page,
  staticData: { layout: 'account' },
});

function enter(token: string): void {
  startSession(token);
  history.replace('/');
}

function Page(): ReactNode {
  return (
    <RegistrationForm
      email={useQueryValue('email')}
      invitationToken={useQueryValue('invitation')}
      setupToken={useQueryValue('setup')}
      onToken={enter}
    />
  );
}
