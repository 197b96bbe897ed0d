import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { TICKETS_PATH } from '@/domain/ticket-links';
import { NewTicketForm } from '@/features/tickets/new/new-ticket-form';
import { PageHeader } from '@/ui/page-header';

export const Route = createFileRoute('/remediation/tickets/new')({
  component: Page,
  staticData: { permission: 'WRITE' },
});

function Page(): ReactNode {
  return (
    <>
      <PageHeader title="New ticket" trail={[{ label: 'Tickets', to: TICKETS_PATH }]} />
      <NewTicketForm />
    </>
  );
}
