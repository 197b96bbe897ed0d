import { Field, Input, Select } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { TAG_ICONS, TagChip } from '@/ui/chips/tag-chip';
import { Muted, Row } from '@/ui/detail-frame';
import { FormDialog } from '@/ui/form-dialog';
import { ColourSelect } from '../colour-select';
import type { Tag } from './tags';

const CreateTag = graphql(`
  mutation CreateTag($tag: TagInput!) {
    createTag(tag: $tag) {
      __typename
    }
  }
`);

const UpdateTag = graphql(`
  mutation UpdateTag($tagId: Int!, $tag: TagInput!) {
    updateTag(tagId: $tagId, tag: $tag) {
      __typename
    }
  }
`);

const TEXTS = { name: 'Name', value: 'Value', description: 'Description' } as const;

export function TagDialog({ tag, onClose }: { tag: Partial<Tag>; onClose: () => void }): ReactNode {
  const { id, name = '', value = '', description = '', color = null, icon = null } = tag;
  const [draft, setDraft] = useState({ name, value, description, color, icon });
  const set = (change: Partial<typeof draft>): void => setDraft({ ...draft, ...change });
  const create = useGraphqlMutation(CreateTag, { quiet: true, success: 'Tag created', onSuccess: onClose });
  const update = useGraphqlMutation(UpdateTag, { quiet: true, success: 'Tag updated', onSuccess: onClose });
  return (
    <FormDialog
      title={id ? 'Edit tag' : 'New tag'}
      submitLabel="Save"
      pending={create.isPending || update.isPending}
      error={create.error ?? update.error}
      onSubmit={() => (id ? update.mutate({ tagId: id, tag: draft }) : create.mutate({ tag: draft }))}
      onClose={onClose}
    >
      {(Object.keys(TEXTS) as (keyof typeof TEXTS)[]).map((field) => (
        <Field key={field} label={TEXTS[field]}>
          <Input value={draft[field]} onChange={(_event, data) => set({ [field]: data.value })} />
        </Field>
      ))}
      <ColourSelect none="Automatic" value={draft.color} onChange={(chosen) => set({ color: chosen })} />
      <Field label="Icon">
        <Select value={draft.icon ?? ''} onChange={(_event, data) => set({ icon: data.value || null })}>
          <option value="">None</option>
          {[...TAG_ICONS.keys()].map((option) => (
            <option key={option}>{option}</option>
          ))}
        </Select>
      </Field>
      <Row>
        <Muted>Preview</Muted>
        <TagChip tag={draft} />
      </Row>
    </FormDialog>
  );
}
