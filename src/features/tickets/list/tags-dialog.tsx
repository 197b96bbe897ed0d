import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTagSuggestions } from '@/api/tag-suggestions';
import type { TagName } from '@/domain/tag-text';
import { FormDialog } from '@/ui/form-dialog';
import { editingTags, TagsField } from '@/ui/tags-field';
import type { TicketChange } from '../ticket-queries';

interface TagsDialogProps {
  title: string;
  onSave: (change: TicketChange) => Promise<unknown>;
  onClose: () => void;
}

export function TagsDialog({ title, onSave, onClose }: TagsDialogProps): ReactNode {
  const [addTags, setAddTags] = useState<TagName[]>([]);
  const [removeTags, setRemoveTags] = useState<TagName[]>([]);
  const save = useMutation({ mutationFn: onSave, onSuccess: onClose, meta: { quiet: true } });
  return (
    <FormDialog
      title={title}
      submitLabel="Save"
      pending={save.isPending}
      error={save.error}
      onSubmit={() =>
        addTags.length + removeTags.length > 0 ? save.mutate({ addTags, removeTags }) : onClose()
      }
      onClose={onClose}
    >
      <TagsField label="Add tags" useSuggestions={useTagSuggestions} {...editingTags(addTags, setAddTags)} />
      <TagsField
        label="Remove tags"
        useSuggestions={useTagSuggestions}
        {...editingTags(removeTags, setRemoveTags)}
      />
    </FormDialog>
  );
}
