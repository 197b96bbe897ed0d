import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { PipelineKeys } from '@/features/api-keys/pipeline-keys';
import { IntegrationHeader } from '@/features/integrations/integration-header';
import { CiSetup } from '@/features/pipelines/ci-setup';
import { CI_SYSTEMS } from '@/features/pipelines/systems/all';
import { PlanNotice } from '@/features/plans/plan-notice';
import { NotFoundPage } from '../../../error-pages';

export const Route = createFileRoute('/library/integrations/$system')({
  component: Page,
  staticData: { permission: 'READ' },
});

function Page(): ReactNode {
  const { system: id } = Route.useParams();
  const system = CI_SYSTEMS.find((one) => one.id === id);
  if (!system) return <NotFoundPage />;
  return (
    <>
      <IntegrationHeader
        title={system.name}
        description={`Scan each build, and fail it on what you choose. ${system.summary}`}
        manualPath="/docs/ci"
      />
      <PlanNotice feature="CI_CD" />
      <CiSetup system={system} keys={<PipelineKeys systemName={system.name} />} />
    </>
  );
}
