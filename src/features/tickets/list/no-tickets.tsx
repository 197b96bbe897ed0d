import { TicketDiagonalRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { useHost } from '@/api/host-context';
import { Link } from '@/ui/link';
import { EmptyState } from '@/ui/states';

export function NoTickets(): ReactNode {
  const host = useHost();
  return (
    <EmptyState
      title="No tickets yet"
      icon={<TicketDiagonalRegular />}
      action={{ label: 'Start a scan', permission: 'WRITE', run: () => host.openLink('/scan/new') }}
    >
      A scan opens a ticket for each problem that it finds, and a later scan verifies the fix. You can also{' '}
      <Link appearance="inline" to="/scan/import">
        import another tool’s findings
      </Link>
      .
    </EmptyState>
  );
}
