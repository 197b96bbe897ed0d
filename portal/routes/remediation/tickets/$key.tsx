import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { TicketDetail } from '@/features/tickets/detail/ticket-detail';
import { NotFoundPage } from '../../../error-pages';

export const Route = createFileRoute('/remediation/tickets/$key')({
  component: Page,
  staticData: { permission: 'READ' },
});

function Page(): ReactNode {
  return <TicketDetail ticketKey={Route.useParams().key} notFound={<NotFoundPage />} />;
}
