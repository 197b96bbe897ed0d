import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { DeviceTable } from '@/features/admin/device-table';
import { PageHeader } from '@/ui/page-header';

export const Route = createFileRoute('/admin/devices')({ component: Page });

function Page(): ReactNode {
  return (
    <>
      <PageHeader title="Devices" description="Where this server's Full Scans run Android apps." />
      <DeviceTable />
    </>
  );
}
