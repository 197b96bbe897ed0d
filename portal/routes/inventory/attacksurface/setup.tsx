import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { DISCOVERY_PATH } from '@/domain/potential-node';
import { SetupWizard } from '@/features/discovery/setup/wizard';
import { PageHeader } from '@/ui/page-header';

export const Route = createFileRoute('/inventory/attacksurface/setup')({
  component: Page,
  staticData: { permission: 'ATTACK_SURFACE_AUDIT' },
});

function Page(): ReactNode {
  return (
    <>
      <PageHeader title="Set up discovery" trail={[{ label: 'Discovery', to: DISCOVERY_PATH }]} />
      <SetupWizard />
    </>
  );
}
