import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { valuesOf } from '@/domain/filter';
import { STORE_CRUMB } from '@/features/agents/agents';
import { PublishView } from '@/features/agents/publish-view';
import { PlanNotice } from '@/features/plans/plan-notice';
import { PageHeader } from '@/ui/page-header';
import { useQueryPairs } from '../../../query-string';

export const Route = createFileRoute('/library/agent/publish')({
  component: Page,
  staticData: { permission: 'WRITE' },
});

function Page(): ReactNode {
  const pairs = useQueryPairs();
  const [url, ref = '', folder = ''] = ['url', 'ref', 'folder'].map((name) => valuesOf(pairs, name)[0]);
  return (
    <>
      <PageHeader
        title="Publish an agent"
        trail={[STORE_CRUMB]}
        description="A build validates it, bundles it and runs its own cases. Only one that passes becomes a version."
      />
      <PlanNotice feature="CUSTOM_CHECKS" />
      <PublishView initialGit={url ? { url, ref, folder } : undefined} />
    </>
  );
}
