import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { PatchingPolicy } from '@/features/policies/patching-policy';
import { PageHeader } from '@/ui/page-header';

export const Route = createFileRoute('/policies/patching')({
  component: Page,
  staticData: { permission: 'READ' },
});

function Page(): ReactNode {
  return (
    <>
      <PageHeader
        title="Patching policy"
        description="Your service-level objective (SLO): how long a ticket may stay open."
      />
      <PatchingPolicy />
    </>
  );
}
