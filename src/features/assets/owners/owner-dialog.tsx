import { Field, Input, Select } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { OWNERSHIP_LABELS, OWNERSHIP_TYPES, type OwnershipType } from '@/domain/ownership';
import { FormDialog } from '@/ui/form-dialog';
import { outsideOf } from '../tree';
import { TreeSelect } from '../tree-select';
import { GrantsQuery, type Owner, useOwnerTree } from './owners';

const CreateOwner = graphql(`
  mutation CreateOwner($owner: OwnerInput!) {
    createOwner(owner: $owner) {
      owner {
        id
      }
    }
  }
`);

const UpdateOwner = graphql(`
  mutation UpdateOwner($ownerId: Int!, $owner: OwnerInput!) {
    updateOwner(ownerId: $ownerId, owner: $owner) {
      owner {
        id
      }
    }
  }
`);

const MEANINGS: Record<OwnershipType, string> = {
  INTERNAL: 'Run by your own organisation.',
  ACQUISITION: 'Came with a company that you bought.',
  THIRD_PARTY_SERVICE: 'Run for you by someone else.',
  REJECTED: 'Looked at, and found not to be yours.',
};

interface OwnerDialogProps {
  /** Without an id, it is what a new owner starts from. */
  owner: Partial<Owner>;
  onClose: () => void;
}

export function OwnerDialog({ owner, onClose }: OwnerDialogProps): ReactNode {
  const [draft, setDraft] = useState({
    name: owner.name ?? '',
    ownershipType: owner.ownershipType ?? 'INTERNAL',
    parentId: owner.parent?.id ?? null,
    contactUserId: owner.contactUser?.id ?? null,
    contactEmail: owner.contactEmail ?? '',
  });
  const set = (change: Partial<typeof draft>): void => setDraft({ ...draft, ...change });
  const members = useGraphql(GrantsQuery, {}).data?.organisationUsers ?? [];
  const create = useGraphqlMutation(CreateOwner, {
    quiet: true,
    success: 'Owner created',
    failure: 'Error creating Owner',
    onSuccess: onClose,
  });
  const update = useGraphqlMutation(UpdateOwner, {
    quiet: true,
    success: 'Owner updated',
    failure: 'Error updating owner',
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={owner.id ? 'Edit owner' : 'New owner'}
      submitLabel="Save"
      pending={create.isPending || update.isPending}
      error={create.error ?? update.error}
      onSubmit={() =>
        owner.id ? update.mutate({ ownerId: owner.id, owner: draft }) : create.mutate({ owner: draft })
      }
      onClose={onClose}
    >
      <Field label="Name">
        <Input value={draft.name} onChange={(_event, { value }) => set({ name: value })} />
      </Field>
      <Field label="Ownership type" hint={MEANINGS[draft.ownershipType]}>
        <Select
          value={draft.ownershipType}
          onChange={(_event, { value }) => set({ ownershipType: value as OwnershipType })}
        >
          {OWNERSHIP_TYPES.map((type) => (
            <option key={type} value={type}>
              {OWNERSHIP_LABELS[type]}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="Parent">
        <TreeSelect
          tree={outsideOf(useOwnerTree(), owner.id)}
          none="None"
          value={draft.parentId}
          onChange={(parentId) => set({ parentId })}
        />
      </Field>
      <Field label="Contact">
        <TreeSelect
          tree={members.map(({ id, displayName }) => ({ id, name: displayName, depth: 0 }))}
          none="No member"
          value={draft.contactUserId}
          onChange={(contactUserId) => set({ contactUserId })}
        />
      </Field>
      <Field label="Contact email" hint="For a team's mailbox, or someone with no account.">
        <Input
          inputMode="email"
          value={draft.contactEmail}
          onChange={(_event, { value }) => set({ contactEmail: value })}
        />
      </Field>
    </FormDialog>
  );
}
