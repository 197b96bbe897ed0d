import { lazy, type ReactNode, Suspense } from 'react';
import type { SiteDialogProps } from './site';

const DIALOGS = {
  inventory: lazy(async () => ({ default: (await import('./inventory-dialog')).InventoryDialog })),
  scan: lazy(async () => ({ default: (await import('./scan-dialog')).ScanDialog })),
  ticket: lazy(async () => ({ default: (await import('./ticket-dialog')).TicketDialog })),
};

export type DialogName = keyof typeof DIALOGS;

export function SiteDialog({ name, ...props }: SiteDialogProps & { name: DialogName }): ReactNode {
  const Dialog = DIALOGS[name];
  return (
    <Suspense>
      <Dialog {...props} />
    </Suspense>
  );
}
