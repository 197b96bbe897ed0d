import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { WRONG_OLD_PASSWORD } from '@/domain/account';
import { alerts } from '@/ui/alerts';
import { Muted, Section } from '@/ui/detail-frame';
import { PasswordField } from './account-form';
import { FieldsDialog } from './fields-dialog';

const ChangePassword = graphql(`
  mutation ChangePassword($oldPassword: String!, $newPassword: String!) {
    changePassword(oldPassword: $oldPassword, newPassword: $newPassword) {
      valid
    }
  }
`);

function ChangePasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const change = useGraphqlMutation(ChangePassword, {
    quiet: true,
    failure: 'Error response',
    onSuccess: ({ changePassword }) => {
      if (!changePassword.valid) return;
      alerts.success('Password changed');
      onClose();
    },
  });
  return (
    <FieldsDialog
      title="Change your password"
      submitLabel="Change"
      pending={change.isPending}
      error={change.data?.changePassword.valid === false ? new Error(WRONG_OLD_PASSWORD) : change.error}
      onSubmit={(field) => change.mutate({ oldPassword: field('old'), newPassword: field('new') })}
      onClose={onClose}
    >
      <PasswordField label="Old password" name="old" />
      <PasswordField label="New password" name="new" isNew />
    </FieldsDialog>
  );
}

export function PasswordSection(): ReactNode {
  const [changing, setChanging] = useState(false);
  return (
    <Section title="Password" controls={<Button onClick={() => setChanging(true)}>Change password</Button>}>
      <Muted>A change logs out your other browsers and your extensions.</Muted>
      {changing && <ChangePasswordDialog onClose={() => setChanging(false)} />}
    </Section>
  );
}
