import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { PriorityPolicy } from '@/features/policies/priority-policy';
import { ThreatPolicy } from '@/features/policies/threat-policy';
import { Stack } from '@/ui/detail-frame';
import { PageHeader } from '@/ui/page-header';

export const Route = createFileRoute('/policies/priority')({
  component: Page,
  staticData: { permission: 'READ' },
});

function Page(): ReactNode {
  return (
    <>
      <PageHeader
        title="Priority policy"
        description="The priority that a ticket gets from its worst open finding, and from threats."
      />
      <Stack>
        <PriorityPolicy />
        <ThreatPolicy />
      </Stack>
    </>
  );
}
