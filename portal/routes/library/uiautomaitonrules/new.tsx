import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { CredentialPicker } from '@/features/credentials/credential-picker';
import { UI_RULES_CRUMB } from '@/features/ui-rules/queries';
import { RuleForm } from '@/features/ui-rules/rule-form';
import { PageHeader } from '@/ui/page-header';

export const Route = createFileRoute('/library/uiautomaitonrules/new')({
  component: Page,
  staticData: { permission: 'WRITE' },
});

function Page(): ReactNode {
  return (
    <>
      <PageHeader title="New rule" trail={[UI_RULES_CRUMB]} />
      <RuleForm credentialField={CredentialPicker} />
    </>
  );
}
