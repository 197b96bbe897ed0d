import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { IntegrationPage } from '@/features/integrations/integration-page';
import { JiraSettings } from '@/features/trackers/jira/jira-settings';

export const Route = createFileRoute('/library/integrations/jira')({
  component: Page,
  staticData: { permission: 'ADMIN' },
});

function Page(): ReactNode {
  return (
    <IntegrationPage
      kind="JIRA"
      description="Create issues from tickets, and keep their status and comments in step."
      manualPath="/docs/jira"
    >
      <JiraSettings />
    </IntegrationPage>
  );
}
