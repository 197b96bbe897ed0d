import { Field, Input } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import type { Role } from '@/domain/roles';
import { alerts } from '@/ui/alerts';
import { CopyButton } from '@/ui/copy-button';
import { FormDialog } from '@/ui/form-dialog';
import { RoleField } from './role-field';

const AddMember = graphql(`
  mutation AddMember($organisationId: Int!, $email: String!, $role: String!) {
    addUserOrganisation(organisationId: $organisationId, email: $email, role: $role) {
      message
      invitationUrl
    }
  }
`);

export function AddMemberDialog({
  organisationId,
  onClose,
}: {
  organisationId: number;
  onClose: () => void;
}): ReactNode {
  const [email, setEmail] = useState('');
  const [role, setRole] = useState<Role>('USER');
  const add = useGraphqlMutation(AddMember, {
    quiet: true,
    onSuccess: ({ addUserOrganisation: { message, invitationUrl } }) => {
      if (invitationUrl) return;
      alerts.success(message);
      onClose();
    },
  });
  const { message, invitationUrl } = add.data?.addUserOrganisation ?? {};

  if (invitationUrl) {
    return (
      <FormDialog
        title="Pass on the invitation"
        submitLabel="Done"
        cancelLabel={null}
        onSubmit={onClose}
        onClose={onClose}
      >
        {message}
        <Field label="Invitation link" hint="It is shown only now. To get a new one, add the address again.">
          <Input
            readOnly
            autoFocus
            value={invitationUrl}
            onFocus={(event) => event.target.select()}
            contentAfter={<CopyButton text={invitationUrl} />}
          />
        </Field>
      </FormDialog>
    );
  }
  return (
    <FormDialog
      title="Add a member"
      submitLabel="Add"
      pending={add.isPending}
      error={add.error}
      onSubmit={() => add.mutate({ organisationId, email, role })}
      onClose={onClose}
    >
      <Field
        label="Email"
        hint="Someone with an account joins at once. For anyone else you get a link to pass on."
      >
        <Input inputMode="email" value={email} onChange={(_event, { value }) => setEmail(value)} />
      </Field>
      <RoleField role={role} onChange={setRole} />
    </FormDialog>
  );
}
