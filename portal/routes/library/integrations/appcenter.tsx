import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { SourceList } from '@/features/distribution/source-list';
import { IntegrationPage } from '@/features/integrations/integration-page';

export const Route = createFileRoute('/library/integrations/appcenter')({
  component: Page,
  staticData: { permission: 'ADMIN' },
});

function Page(): ReactNode {
  return (
    <IntegrationPage
      kind="APP_DISTRIBUTION"
      description="Scan, judge and monitor each new build. App Center has been retired, so this takes builds from any service."
      manualPath="/docs/distribution"
    >
      <SourceList />
    </IntegrationPage>
  );
}
