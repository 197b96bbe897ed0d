import { Field } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { usePermission } from '@/api/me';
import { useGraphqlMutation } from '@/api/use-graphql';
import { UPDATE_FAILED, UpdateAssets } from '../asset-queries';
import { TreeSelect } from '../tree-select';
import { useOwnerTree } from './owners';

/** Saves as soon as an owner is chosen. */
export function OwnerEditor({ asset }: { asset: { id: number; owner: { id: number } | null } }): ReactNode {
  const update = useGraphqlMutation(UpdateAssets, {
    success: 'Asset updated successfully',
    failure: UPDATE_FAILED,
  });
  return (
    <Field label="Owner">
      <TreeSelect
        tree={useOwnerTree()}
        none="No owner"
        disabled={!usePermission('ATTACK_SURFACE_AUDIT')}
        value={update.isPending ? update.variables.ownerId : (asset.owner?.id ?? null)}
        onChange={(ownerId) => update.mutate({ assetIds: [asset.id], ownerId })}
      />
    </Field>
  );
}
