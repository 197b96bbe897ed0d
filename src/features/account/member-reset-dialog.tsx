import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { CopyField } from '@/ui/copy-field';
import { FormDialog } from '@/ui/form-dialog';
import { ServerInfoQuery } from './server-info';

const ResetMemberPassword = graphql(`
  mutation ResetMemberPassword($userId: Int!) {
    resetMemberPassword(organisationUserId: $userId) {
      message
      resetUrl
    }
  }
`);

interface MemberResetDialogProps {
  member: { id: number; email: string };
  onClose: () => void;
}

export function MemberResetDialog({ member, onClose }: MemberResetDialogProps): ReactNode {
  const sendsMail = useGraphql(ServerInfoQuery, {}, { guest: true }).data?.serverInfo.sendsMail;
  const reset = useGraphqlMutation(ResetMemberPassword, { quiet: true });
  const { message, resetUrl } = reset.data?.resetMemberPassword ?? {};
  if (message) {
    return (
      <FormDialog
        title="Reset password"
        submitLabel="Done"
        cancelLabel={null}
        onSubmit={onClose}
        onClose={onClose}
      >
        {message}
        {resetUrl && <CopyField autoFocus label="Reset link" value={resetUrl} hint="It is shown only now." />}
      </FormDialog>
    );
  }
  return (
    <FormDialog
      title="Reset password"
      submitLabel={sendsMail ? 'Mail a link' : 'Make a link'}
      pending={reset.isPending}
      error={reset.error}
      onSubmit={() => reset.mutate({ userId: member.id })}
      onClose={onClose}
    >
      With the link, {member.email} chooses a new password. Until then the old one works, and their one-time
      codes stay as they are.
    </FormDialog>
  );
}
