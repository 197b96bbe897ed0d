import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ImportForm } from '@/features/scans/import/import-form';
import { ImportHelp } from '@/features/scans/import/import-help';
import { SCANS_CRUMB } from '@/features/scans/paths';
import { DetailFrame } from '@/ui/detail-frame';
import { PageHeader } from '@/ui/page-header';

export const Route = createFileRoute('/scan/import')({
  component: Page,
  staticData: { permission: 'WRITE' },
});

function Page(): ReactNode {
  return (
    <>
      <PageHeader title="Import a report" trail={[SCANS_CRUMB]} />
      <DetailFrame aside={<ImportHelp />}>
        <ImportForm />
      </DetailFrame>
    </>
  );
}
