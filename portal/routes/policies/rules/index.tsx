import { AddRegular } from '@fluentui/react-icons';
import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { RULES_PATH } from '@/domain/rule';
import { RuleList } from '@/features/rules/rule-list';
import type { Action } from '@/ui/action';
import { PageHeader } from '@/ui/page-header';
import { RULE_AREAS } from '../../../rule-page';
import { useListPage } from '../../../use-list-page';
import { history } from '../../../web-host';

export const Route = createFileRoute('/policies/rules/')({
  component: Page,
  staticData: { permission: 'ATTACK_SURFACE_READ' },
});

function Page(): ReactNode {
  const { view } = useListPage(undefined);
  const newRule: Action = {
    label: 'New rule',
    icon: <AddRegular />,
    shortcut: 'c',
    permission: 'ATTACK_SURFACE_AUDIT',
    primary: true,
    run: () => history.push(`${RULES_PATH}/new`),
  };
  return (
    <>
      <PageHeader
        title="Automation rules"
        description="Each acts on the assets, discovery candidates or tickets that match its filter."
        actions={[newRule]}
      />
      <RuleList areas={RULE_AREAS} view={view} firstAction={{ ...newRule, label: 'Write your first rule' }} />
    </>
  );
}
