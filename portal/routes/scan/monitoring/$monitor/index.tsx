import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { MonitorView } from '@/features/monitoring/monitor-view';
import { WithMonitor } from '../../../../monitor-page';
import { useQueryValue } from '../../../../query-string';
import { recordId } from '../../../../record-id';

export const Route = createFileRoute('/scan/monitoring/$monitor/')({
  component: Page,
  staticData: { permission: 'READ' },
});

function Page(): ReactNode {
  const runId = recordId(useQueryValue('run'));
  return (
    <WithMonitor segment={Route.useParams().monitor}>
      {(monitor) => <MonitorView key={monitor.id} monitor={monitor} runId={runId} />}
    </WithMonitor>
  );
}
