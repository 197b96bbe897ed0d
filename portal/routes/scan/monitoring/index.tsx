import { AddRegular } from '@fluentui/react-icons';
import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { MONITORS_PATH } from '@/domain/monitor';
import { MonitorTable } from '@/features/monitoring/monitor-table';
import type { Action } from '@/ui/action';
import { PageHeader } from '@/ui/page-header';
import { useListPage } from '../../../use-list-page';
import { history } from '../../../web-host';

export const Route = createFileRoute('/scan/monitoring/')({
  component: Page,
  staticData: { permission: 'READ' },
});

function Page(): ReactNode {
  const { view } = useListPage(undefined);
  const newMonitor: Action = {
    label: 'New monitor',
    icon: <AddRegular />,
    shortcut: 'c',
    permission: 'WRITE',
    primary: true,
    run: () => history.push(`${MONITORS_PATH}/new`),
  };
  return (
    <>
      <PageHeader
        title="Monitoring"
        description="A monitor scans assets on a schedule, and tells you only what changed."
        actions={[newMonitor]}
      />
      <MonitorTable view={view} firstAction={{ ...newMonitor, label: 'Set up your first monitor' }} />
    </>
  );
}
