import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { uiRulePath } from '@/domain/ui-rule';
import { CredentialPicker } from '@/features/credentials/credential-picker';
import { UI_RULES_CRUMB } from '@/features/ui-rules/queries';
import { RuleForm } from '@/features/ui-rules/rule-form';
import { PageHeader } from '@/ui/page-header';
import { WithUiRule } from '../../../../ui-rule-page';

export const Route = createFileRoute('/library/uiautomaitonrules/$rule/edit')({
  component: Page,
  staticData: { permission: 'WRITE' },
});

function Page(): ReactNode {
  return (
    <WithUiRule segment={Route.useParams().rule}>
      {(rule) => (
        <>
          <PageHeader
            title="Edit rule"
            trail={[UI_RULES_CRUMB, { label: rule.name, to: uiRulePath(rule.id) }]}
          />
          <RuleForm key={rule.id} rule={rule} credentialField={CredentialPicker} />
        </>
      )}
    </WithUiRule>
  );
}
