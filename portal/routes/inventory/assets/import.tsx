import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ImportForm } from '@/features/assets/csv/import-form';
import { ImportResult } from '@/features/assets/csv/import-result';
import { useTemplate } from '@/features/assets/csv/use-template';
import { ASSETS_CRUMB } from '@/features/assets/paths';
import { PageHeader } from '@/ui/page-header';
import { useQueryValue } from '../../../query-string';

export const Route = createFileRoute('/inventory/assets/import')({
  component: Page,
  staticData: { permission: 'ATTACK_SURFACE_AUDIT' },
});

function Page(): ReactNode {
  const jobId = useQueryValue('job');
  return (
    <>
      <PageHeader title="Import assets" trail={[ASSETS_CRUMB]} actions={[useTemplate()]} />
      {jobId ? <ImportResult key={jobId} jobId={jobId} /> : <ImportForm />}
    </>
  );
}
