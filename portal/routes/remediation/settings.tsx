import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ExceptionPolicy } from '@/features/policies/exception-policy';
import { GroupingSettings } from '@/features/policies/grouping-settings';
import { Stack } from '@/ui/detail-frame';
import { PageHeader } from '@/ui/page-header';

export const Route = createFileRoute('/remediation/settings')({
  component: Page,
  staticData: { permission: 'READ' },
});

function Page(): ReactNode {
  return (
    <>
      <PageHeader
        title="Ticket settings"
        description="How findings become tickets, and what it takes to dismiss one."
      />
      <Stack>
        <GroupingSettings />
        <ExceptionPolicy />
      </Stack>
    </>
  );
}
