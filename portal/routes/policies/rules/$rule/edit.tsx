import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { rulePath } from '@/domain/rule';
import { RuleEditor } from '@/features/rules/rule-editor';
import { RULES_CRUMB } from '@/features/rules/rules';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { RULE_AREAS, RuleFilterBox, WithRule } from '../../../../rule-page';

export const Route = createFileRoute('/policies/rules/$rule/edit')({
  component: Page,
  staticData: { permission: 'ATTACK_SURFACE_AUDIT' },
});

function Page(): ReactNode {
  return (
    <WithRule segment={Route.useParams().rule}>
      {(rule) => (
        <>
          <PageHeader title="Edit rule" trail={[RULES_CRUMB, { label: rule.name, to: rulePath(rule.id) }]} />
          {rule.canEdit ? (
            <RuleEditor key={rule.id} rule={rule} areas={RULE_AREAS} FilterBox={RuleFilterBox} />
          ) : (
            <Notice type="info">Only its author or an admin may change this rule.</Notice>
          )}
        </>
      )}
    </WithRule>
  );
}
