import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { RuleView } from '@/features/rules/rule-view';
import { RULE_AREAS, WithRule } from '../../../../rule-page';

export const Route = createFileRoute('/policies/rules/$rule/')({
  component: Page,
  staticData: { permission: 'ATTACK_SURFACE_READ' },
});

function Page(): ReactNode {
  return (
    <WithRule segment={Route.useParams().rule}>
      {(rule) => <RuleView key={rule.id} rule={rule} areas={RULE_AREAS} />}
    </WithRule>
  );
}
