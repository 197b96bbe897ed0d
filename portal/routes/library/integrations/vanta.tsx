import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { IntegrationPage } from '@/features/integrations/integration-page';
import { VantaAnswer } from '@/features/vanta/vanta-answer';
import { VantaSettings } from '@/features/vanta/vanta-settings';

const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

export const Route = createFileRoute('/library/integrations/vanta')({
  component: Page,
  staticData: { permission: 'ADMIN' },
  validateSearch: ({ code, state, error }): { code?: string; state?: string; error?: string } => ({
    code: textOf(code),
    state: textOf(state),
    error: textOf(error),
  }),
});

function Page(): ReactNode {
  const navigate = Route.useNavigate();
  return (
    <IntegrationPage
      kind="VANTA"
      description="Keep Vanta's list of vulnerabilities equal to your open findings."
      manualPath="/docs/vanta"
    >
      <VantaAnswer answer={Route.useSearch()} onRead={() => navigate({ search: {}, replace: true })} />
      <VantaSettings />
    </IntegrationPage>
  );
}
