import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { IntegrationPage } from '@/features/integrations/integration-page';
import { ServiceNowSettings } from '@/features/trackers/servicenow/servicenow-settings';

export const Route = createFileRoute('/library/integrations/servicenow')({
  component: Page,
  staticData: { permission: 'ADMIN' },
});

function Page(): ReactNode {
  return (
    <IntegrationPage
      kind="SERVICENOW"
      description="Turn tickets into incidents or tasks, and keep their status and comments in step."
      manualPath="/docs/servicenow"
    >
      <ServiceNowSettings />
    </IntegrationPage>
  );
}
