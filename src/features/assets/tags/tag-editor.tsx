import type { ReactNode } from 'react';
import { usePermission } from '@/api/me';
import { useTagSuggestions } from '@/api/tag-suggestions';
import { useGraphqlMutation } from '@/api/use-graphql';
import type { ShownTag } from '@/ui/chips/tag-chip';
import { TagsField } from '@/ui/tags-field';
import { UPDATE_FAILED, UpdateAssets } from '../asset-queries';

/** Saves each tag as it is added or removed. */
export function TagEditor({
  asset: { id, tags },
}: {
  asset: { id: number; tags: readonly ShownTag[] };
}): ReactNode {
  const update = useGraphqlMutation(UpdateAssets, { failure: UPDATE_FAILED });
  return (
    <TagsField
      label="Tags"
      tags={tags}
      readOnly={!usePermission('ATTACK_SURFACE_AUDIT')}
      useSuggestions={useTagSuggestions}
      onAdd={(tag) => update.mutate({ assetIds: [id], addTags: [tag] })}
      onRemove={(tag) => update.mutate({ assetIds: [id], removeTags: [tag] })}
    />
  );
}
