import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { PlansOverview } from '@/features/plans/plans-overview';
import { SELECT_PATH, usePricing } from '@/features/plans/pricing';
import { PageHeader } from '@/ui/page-header';
import { history } from '../../web-host';

export const Route = createFileRoute('/plans/')({ component: Page, staticData: { permission: 'READ' } });

function Page(): ReactNode {
  const choose = { label: 'Choose a plan', primary: true, run: () => history.push(SELECT_PATH) };
  return (
    <>
      <PageHeader
        title="Plans"
        description="What this organisation may use, and what it has used."
        actions={usePricing().data?.pricing.enabled ? [choose] : []}
      />
      <PlansOverview />
    </>
  );
}
