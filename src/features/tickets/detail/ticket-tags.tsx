import type { ReactNode } from 'react';
import { usePermission } from '@/api/me';
import { useTagSuggestions } from '@/api/tag-suggestions';
import { Section } from '@/ui/detail-frame';
import { TagsField } from '@/ui/tags-field';
import type { TicketProps } from './ticket-query';
import { useTicketUpdate } from './use-ticket-update';

export function TicketTags({ ticket: { key, tags } }: TicketProps): ReactNode {
  const { apply } = useTicketUpdate(key);
  const canWrite = usePermission('WRITE');
  if (!canWrite && tags.length === 0) return null;
  return (
    <Section>
      <TagsField
        label="Tags"
        tags={tags}
        readOnly={!canWrite}
        useSuggestions={useTagSuggestions}
        onAdd={(tag) => apply({ addTags: [tag] })}
        onRemove={(tag) => apply({ removeTags: [tag] })}
      />
    </Section>
  );
}
