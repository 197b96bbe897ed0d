import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ThreatDetail } from '@/features/threats/threat-detail';

export const Route = createFileRoute('/threat/$id')({ component: Page, staticData: { permission: 'READ' } });

function Page(): ReactNode {
  const { id } = Route.useParams();
  return <ThreatDetail key={id} advisory={id} />;
}
