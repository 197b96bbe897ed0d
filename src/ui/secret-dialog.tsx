import type { ReactNode } from 'react';
import { CopyField } from './copy-field';
import { FormDialog } from './form-dialog';
import { Notice } from './notice';

interface SecretDialogProps {
  title: string;
  /** What the secret is called, such as "Key". */
  label: string;
  secret: string;
  hint?: string;
  onClose: () => void;
  /** How to use it. */
  children?: ReactNode;
}

/** Shows a new secret, of which the server keeps only the hash. */
export function SecretDialog({
  title,
  label,
  secret,
  hint,
  onClose,
  children,
}: SecretDialogProps): ReactNode {
  return (
    <FormDialog
      title={title}
      submitLabel="Done"
      cancelLabel={null}
      width={760}
      onSubmit={onClose}
      onClose={onClose}
    >
      <Notice type="warning">This is shown only now. Keep it where you keep other secrets.</Notice>
      <CopyField autoFocus label={label} value={secret} hint={hint} />
      {children}
    </FormDialog>
  );
}
