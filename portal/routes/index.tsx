import { createFileRoute, Navigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { HOME_PATH, INVENTORY_PATH } from '../shell/drawer-entries';
import { usePermittedEntries } from '../shell/drawer-nav';

export const Route = createFileRoute('/')({ component: Home, staticData: { permission: 'SELF_READ_WRITE' } });

/** Not every role may see the usual home page. */
function Home(): ReactNode {
  const entries = usePermittedEntries();
  const home = entries.find(({ path }) => path === HOME_PATH || path === INVENTORY_PATH) ?? entries[0];
  return home && <Navigate to={home.path} replace />;
}
