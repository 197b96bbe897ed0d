import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { McpSetup } from '@/features/copilot/mcp-setup';
import { IntegrationHeader } from '@/features/integrations/integration-header';

export const Route = createFileRoute('/library/integrations/mcp')({
  component: Page,
  staticData: { permission: 'SELF_READ_WRITE' },
});

function Page(): ReactNode {
  return (
    <>
      <IntegrationHeader
        title="Assistants (MCP)"
        description="Give your own assistant the copilot's tools, by the Model Context Protocol."
        manualPath="/docs/mcp"
      />
      <McpSetup />
    </>
  );
}
