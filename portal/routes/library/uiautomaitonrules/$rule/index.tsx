import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { CredentialPicker } from '@/features/credentials/credential-picker';
import { RuleView } from '@/features/ui-rules/rule-view';
import { WithUiRule } from '../../../../ui-rule-page';

export const Route = createFileRoute('/library/uiautomaitonrules/$rule/')({
  component: Page,
  staticData: { permission: 'READ' },
});

function Page(): ReactNode {
  return (
    <WithUiRule segment={Route.useParams().rule}>
      {(rule) => <RuleView key={rule.id} rule={rule} credentialField={CredentialPicker} />}
    </WithUiRule>
  );
}
