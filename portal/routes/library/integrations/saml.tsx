import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { IntegrationHeader } from '@/features/integrations/integration-header';
import { SamlSettings } from '@/features/sso/saml-settings';
import { SamlStatus } from '@/features/sso/saml-status';

export const Route = createFileRoute('/library/integrations/saml')({
  component: Page,
  staticData: { permission: 'ADMIN' },
});

function Page(): ReactNode {
  return (
    <>
      <IntegrationHeader
        title="SAML single sign-on"
        chips={<SamlStatus />}
        description="Let members log in through your company's identity provider."
        manualPath="/docs/sso"
      />
      <SamlSettings />
    </>
  );
}
