import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { RuleEditor } from '@/features/rules/rule-editor';
import { RULES_CRUMB } from '@/features/rules/rules';
import { PageHeader } from '@/ui/page-header';
import { RULE_AREAS, RuleFilterBox } from '../../../rule-page';

export const Route = createFileRoute('/policies/rules/new')({
  component: Page,
  staticData: { permission: 'ATTACK_SURFACE_AUDIT' },
});

function Page(): ReactNode {
  return (
    <>
      <PageHeader title="New rule" trail={[RULES_CRUMB]} />
      <RuleEditor areas={RULE_AREAS} FilterBox={RuleFilterBox} />
    </>
  );
}
