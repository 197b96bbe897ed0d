import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { valuesOf } from '@/domain/filter';
import { AgentPicker } from '@/features/agents/agent-picker';
import { CredentialPicker } from '@/features/credentials/credential-picker';
import { PlanNotice } from '@/features/plans/plan-notice';
import { NewScan } from '@/features/scans/new-scan';
import { SCANS_CRUMB } from '@/features/scans/paths';
import { AgentFieldContext, UiRuleFieldContext } from '@/features/scans/scan-form';
import { RulePicker } from '@/features/ui-rules/rule-picker';
import { PageHeader } from '@/ui/page-header';
import { useQueryPairs } from '../../query-string';
import { recordId } from '../../record-id';

export const Route = createFileRoute('/scan/new')({ component: Page, staticData: { permission: 'WRITE' } });

function Page(): ReactNode {
  const pairs = useQueryPairs();
  return (
    <AgentFieldContext value={AgentPicker}>
      <PageHeader title="New scan" trail={[SCANS_CRUMB]} />
      <PlanNotice />
      <UiRuleFieldContext value={RulePicker}>
        <NewScan
          urls={valuesOf(pairs, 'url')}
          networks={valuesOf(pairs, 'network')}
          zone={valuesOf(pairs, 'zone')[0]}
          appAssetId={recordId(valuesOf(pairs, 'app')[0])}
          credentialField={CredentialPicker}
        />
      </UiRuleFieldContext>
    </AgentFieldContext>
  );
}
