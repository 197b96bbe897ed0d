import { QueryClientProvider } from '@tanstack/react-query';
import { CatchBoundary, RouterProvider } from '@tanstack/react-router';
import { type ReactNode, useSyncExternalStore } from 'react';
import { HostContext } from '@/api/host-context';
import { usePermissions } from '@/api/me';
import { UiRoot } from '@/ui/ui-root';
import { LastResort } from './error-pages';
import { router } from './router';
import { currentSession, queryClient } from './session';
import { history, webHost } from './web-host';

function Themed(): ReactNode {
  // A login ends in a navigation, and from then on there is a user to ask about.
  useSyncExternalStore(history.subscribe, () => currentSession().token);
  return (
    <UiRoot host={webHost} permissions={usePermissions()}>
      <RouterProvider router={router} />
    </UiRoot>
  );
}

export function App(): ReactNode {
  return (
    <CatchBoundary getResetKey={() => 'never'} errorComponent={LastResort}>
      <QueryClientProvider client={queryClient}>
        <HostContext value={webHost}>
          <Themed />
        </HostContext>
      </QueryClientProvider>
    </CatchBoundary>
  );
}
