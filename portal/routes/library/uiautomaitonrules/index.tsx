import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { RuleList } from '@/features/ui-rules/rule-list';
import { useListPage } from '../../../use-list-page';

export const Route = createFileRoute('/library/uiautomaitonrules/')({
  component: Page,
  staticData: { permission: 'READ' },
});

function Page(): ReactNode {
  return <RuleList view={useListPage(undefined).view} />;
}
