import { QueryClientProvider } from '@tanstack/react-query';
import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { HostContext } from '@/api/host-context';
import { usePermissions } from '@/api/me';
import { createQueryClient } from '@/api/query-client';
import { alerts } from '@/ui/alerts';
import { UiRoot } from '@/ui/ui-root';
import { askForPoll } from './messages';
import { followStored, pageHost, useStored } from './page-host';

interface PageProps {
  page: ComponentType;
}

function Themed({ page: Page }: PageProps): ReactNode {
  return (
    <UiRoot host={pageHost} permissions={usePermissions()}>
      <Page />
    </UiRoot>
  );
}

function Session({ page }: PageProps): ReactNode {
  const [client] = useState(() => createQueryClient(alerts));
  useEffect(
    () =>
      client
        .getMutationCache()
        .subscribe((event) => event.type === 'updated' && event.action.type === 'success' && askForPoll()),
    [client],
  );
  return (
    <QueryClientProvider client={client}>
      <HostContext value={pageHost}>
        <Themed page={page} />
      </HostContext>
    </QueryClientProvider>
  );
}

/** Another token or organisation starts afresh, so that nothing of the last one stays on screen. */
function Root({ page }: PageProps): ReactNode {
  const { pairing } = useStored();
  return <Session key={`${pairing?.token} ${pairing?.organisationId}`} page={page} />;
}

export async function mount(page: ComponentType): Promise<void> {
  await followStored();
  askForPoll();
  const root = document.getElementById('root');
  if (root) createRoot(root).render(<Root page={page} />);
}
