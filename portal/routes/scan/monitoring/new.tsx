import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { valuesOf } from '@/domain/filter';
import { AgentPicker } from '@/features/agents/agent-picker';
import { MonitorForm } from '@/features/monitoring/monitor-form';
import { MONITORS_CRUMB } from '@/features/monitoring/monitors';
import { PlanNotice } from '@/features/plans/plan-notice';
import { RulePicker } from '@/features/ui-rules/rule-picker';
import { PageHeader } from '@/ui/page-header';
import { useQueryPairs } from '../../../query-string';
import { recordId } from '../../../record-id';

export const Route = createFileRoute('/scan/monitoring/new')({
  component: Page,
  staticData: { permission: 'WRITE' },
});

function Page(): ReactNode {
  const [asset] = valuesOf(useQueryPairs(), 'asset');
  return (
    <>
      <PageHeader title="New monitor" trail={[MONITORS_CRUMB]} />
      <PlanNotice feature="MONITORING" />
      <MonitorForm agentField={AgentPicker} uiRuleField={RulePicker} assetId={recordId(asset)} />
    </>
  );
}
