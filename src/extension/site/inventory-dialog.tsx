import { Field, Select } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { parseTag, type TagName } from '@/domain/tag-text';
import { FormDialog } from '@/ui/form-dialog';
import { editingTags, nameAndValue, TagsField } from '@/ui/tags-field';
import type { SiteDialogProps } from './site';

const OwnerChoicesQuery = graphql(`
  query OwnerChoices {
    owners(numberElements: -1, orderBy: name, sort: ASC) {
      owners {
        id
        name
        parent {
          name
        }
      }
    }
  }
`);

const KnownTagsQuery = graphql(`
  query KnownTags($search: String!) {
    tags(searches: [$search], numberElements: 20) {
      tags {
        name
        value
      }
    }
  }
`);

const AddSite = graphql(`
  mutation AddSite($host: String!, $ownerId: Int, $tags: [TagInput!]) {
    createNgAssets(assets: [{ text: $host }], ownerId: $ownerId, tags: $tags) {
      errors {
        message
      }
    }
  }
`);

const EditSite = graphql(`
  mutation EditSite($assetId: Int!, $ownerId: Int, $addTags: [TagInput!], $removeTags: [TagInput!]) {
    updateNgAssets(assetIds: [$assetId], ownerId: $ownerId, addTags: $addTags, removeTags: $removeTags) {
      message
    }
  }
`);

function useKnownTags(typed: string): TagName[] {
  return (
    useGraphql(KnownTagsQuery, { search: parseTag(typed).name }, { keepPrevious: true }).data?.tags.tags ?? []
  );
}

function notIn(others: readonly TagName[], tags: readonly TagName[]): TagName[] {
  return tags
    .filter(({ name, value }) => !others.some((tag) => tag.name === name && tag.value === value))
    .map(nameAndValue);
}

/** Adds the host, or edits it. An edit sends only what changed, so it undoes nothing that a colleague did meanwhile. */
export function InventoryDialog({
  site: { host, asset, parentDomain },
  onClose,
}: SiteDialogProps): ReactNode {
  const firstOwnerId = (asset ?? parentDomain)?.owner?.id ?? null;
  const [ownerId, setOwnerId] = useState(firstOwnerId);
  const [tags, setTags] = useState<TagName[]>(asset?.tags ?? []);
  const owners = useGraphql(OwnerChoicesQuery, {});
  const edit = useGraphqlMutation(EditSite, { quiet: true, onSuccess: onClose });
  const add = useGraphqlMutation(AddSite, {
    quiet: true,
    onSuccess: ({ createNgAssets: { errors } }) => errors.length === 0 && onClose(),
  });
  const refusal = add.data?.createNgAssets.errors[0];

  const submit = (): void => {
    if (!asset) return add.mutate({ host, ownerId, tags });
    const changes = { addTags: notIn(asset.tags, tags), removeTags: notIn(tags, asset.tags) };
    const newOwner = ownerId !== firstOwnerId;
    if (!newOwner && changes.addTags.length + changes.removeTags.length === 0) return onClose();
    edit.mutate({ assetId: asset.id, ...changes, ...(newOwner && { ownerId }) });
  };

  return (
    <FormDialog
      title={`${asset ? 'Edit' : 'Add'} ${host}`}
      submitLabel={asset ? 'Save' : 'Add'}
      pending={add.isPending || edit.isPending}
      error={refusal ? new Error(refusal.message) : (add.error ?? edit.error ?? owners.error)}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field label="Owner">
        <Select value={ownerId ?? ''} onChange={(_event, { value }) => setOwnerId(Number(value) || null)}>
          <option value="">None</option>
          {owners.data?.owners.owners.map(({ id, name, parent }) => (
            <option key={id} value={id}>
              {parent ? `${name} (${parent.name})` : name}
            </option>
          ))}
        </Select>
      </Field>
      <TagsField label="Tags" useSuggestions={useKnownTags} {...editingTags(tags, setTags)} />
    </FormDialog>
  );
}
