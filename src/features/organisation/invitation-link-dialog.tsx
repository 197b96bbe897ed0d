import type { ReactNode } from 'react';
import { CopyField } from '@/ui/copy-field';
import { FormDialog } from '@/ui/form-dialog';

interface InvitationLinkDialogProps {
  message: string;
  url: string;
  onClose: () => void;
}

export function InvitationLinkDialog({ message, url, onClose }: InvitationLinkDialogProps): ReactNode {
  return (
    <FormDialog
      title="Invitation made"
      submitLabel="Done"
      cancelLabel={null}
      onSubmit={onClose}
      onClose={onClose}
    >
      {message}
      <CopyField
        autoFocus
        label="Invitation link"
        value={url}
        hint="It is shown only now. For a new one, resend it under Settings → Invitations."
      />
    </FormDialog>
  );
}
