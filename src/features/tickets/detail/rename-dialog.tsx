import { Field, Input } from '@fluentui/react-components';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { FormDialog } from '@/ui/form-dialog';
import { Notice } from '@/ui/notice';

interface RenameDialogProps {
  heading: string;
  label: string;
  /** As it is stored now, which a colleague may change while the dialog is open. */
  text: string;
  onSave: (text: string) => Promise<unknown>;
  onClose: () => void;
}

export function RenameDialog({ heading, label, text, onSave, onClose }: RenameDialogProps): ReactNode {
  const [startedFrom] = useState(text);
  const [draft, setDraft] = useState(text);
  const save = useMutation({ mutationFn: onSave, onSuccess: onClose, meta: { quiet: true } });
  const overtaken = text !== startedFrom && text !== draft.trim();
  return (
    <FormDialog
      title={heading}
      submitLabel={overtaken ? 'Replace theirs' : 'Save'}
      pending={save.isPending}
      error={overtaken ? null : save.error}
      onSubmit={() => save.mutate(draft)}
      onClose={onClose}
    >
      <Field label={label}>
        <Input value={draft} onChange={(_event, { value }) => setDraft(value)} />
      </Field>
      {overtaken && <Notice type="warning">Someone else has just changed it to “{text}”.</Notice>}
    </FormDialog>
  );
}
