import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { IntegrationPage } from '@/features/integrations/integration-page';
import { ChannelList } from '@/features/slack/channel-list';

export const Route = createFileRoute('/library/integrations/slack')({
  component: Page,
  staticData: { permission: 'ADMIN' },
});

function Page(): ReactNode {
  return (
    <IntegrationPage
      kind="SLACK"
      description="Tell a channel of the events that you choose. A burst comes as one message."
      manualPath="/docs/slack"
    >
      <ChannelList />
    </IntegrationPage>
  );
}
