import { Field } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { counted } from '@/domain/wording';
import { alerts } from '@/ui/alerts';
import { FormDialog } from '@/ui/form-dialog';
import { fateOfChildren } from '../tree';
import { type Choice, TreeSelect } from '../tree-select';
import type { Owner } from './owners';

const DeleteOwner = graphql(`
  mutation DeleteOwner($ownerId: Int!, $replacementId: Int) {
    deleteOwner(ownerId: $ownerId, replacementId: $replacementId) {
      message
    }
  }
`);

interface DeleteOwnerDialogProps {
  owner: Owner;
  tree: readonly Owner[];
  onClose: () => void;
}

export function DeleteOwnerDialog({ owner, tree, onClose }: DeleteOwnerDialogProps): ReactNode {
  const { id, name, assetCount, memberCount } = owner;
  const [replacementId, setReplacementId] = useState<Choice>(null);
  const remove = useGraphqlMutation(DeleteOwner, {
    quiet: true,
    onSuccess: ({ deleteOwner }) => {
      alerts.success(deleteOwner.message);
      onClose();
    },
  });
  return (
    <FormDialog
      title={`Delete ${name}?`}
      submitLabel="Delete"
      danger
      pending={remove.isPending}
      error={remove.error}
      onSubmit={() => remove.mutate({ ownerId: id, replacementId })}
      onClose={onClose}
    >
      {assetCount > 0
        ? `Its ${counted(assetCount, 'asset')} will stay in the inventory. `
        : 'It has no assets. '}
      {fateOfChildren(tree, owner, 'owner')}
      {memberCount > 0 &&
        `It is granted to ${counted(memberCount, 'member')}, who will lose the access that it gives.`}
      {assetCount > 0 && (
        <Field label="Give its assets to">
          <TreeSelect
            tree={tree.filter((other) => other.id !== id)}
            none="No owner"
            value={replacementId}
            onChange={setReplacementId}
          />
        </Field>
      )}
    </FormDialog>
  );
}
