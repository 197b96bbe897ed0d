import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { MonitorForm } from '@/features/monitoring/monitor-form';
import { MONITORS_CRUMB } from '@/features/monitoring/monitors';
import { PageHeader } from '@/ui/page-header';

export const Route = createFileRoute('/scan/monitoring/new')({
  component: Page,
  staticData: { permission: 'WRITE' },
});

function Page(): ReactNode {
  return (
    <>
      <PageHeader title="New monitor" trail={[MONITORS_CRUMB]} />
      <MonitorForm />
    </>
  );
}
