import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { monitorPath } from '@/domain/monitor';
import { AgentPicker } from '@/features/agents/agent-picker';
import { MonitorForm } from '@/features/monitoring/monitor-form';
import { MONITORS_CRUMB } from '@/features/monitoring/monitors';
import { RulePicker } from '@/features/ui-rules/rule-picker';
import { PageHeader } from '@/ui/page-header';
import { WithMonitor } from '../../../../monitor-page';

export const Route = createFileRoute('/scan/monitoring/$monitor/edit')({
  component: Page,
  staticData: { permission: 'WRITE' },
});

function Page(): ReactNode {
  return (
    <WithMonitor segment={Route.useParams().monitor}>
      {(monitor) => (
        <>
          <PageHeader
            title="Edit monitor"
            trail={[MONITORS_CRUMB, { label: monitor.name, to: monitorPath(monitor.id) }]}
          />
          <MonitorForm agentField={AgentPicker} uiRuleField={RulePicker} key={monitor.id} monitor={monitor} />
        </>
      )}
    </WithMonitor>
  );
}
