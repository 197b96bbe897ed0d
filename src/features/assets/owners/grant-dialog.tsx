import { Checkbox } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import type { Role } from '@/domain/roles';
import { Muted, Stack } from '@/ui/detail-frame';
import { FormDialog } from '@/ui/form-dialog';
import { Link } from '@/ui/link';
import { useOwnerTree } from './owners';

const GrantOwners = graphql(`
  mutation GrantOwners($organisationId: Int!, $userId: Int!, $role: String!, $ownerIds: [Int!]) {
    updateUserOrganisationAccess(
      organisationId: $organisationId
      organisationUserId: $userId
      role: $role
      ownerIds: $ownerIds
    ) {
      message
    }
  }
`);

const INDENT = 24;

interface GrantDialogProps {
  organisationId: number;
  member: { id: number; email: string; role: Role; owners: { id: number }[] | null };
  onClose: () => void;
}

export function GrantDialog({ organisationId, member, onClose }: GrantDialogProps): ReactNode {
  const tree = useOwnerTree();
  const [ownerIds, setOwnerIds] = useState(member.owners?.map(({ id }) => id) ?? []);
  const grant = useGraphqlMutation(GrantOwners, {
    quiet: true,
    success: 'Access updated',
    onSuccess: onClose,
  });
  const inherited = new Set<number | undefined>();
  for (const { id, parent } of tree) {
    if (parent && (ownerIds.includes(parent.id) || inherited.has(parent.id))) inherited.add(id);
  }
  const withNone = member.role === 'ATTACK_SURFACE_AUDITOR' ? 'no asset' : 'every asset';
  return (
    <FormDialog
      title="Grant owners"
      submitLabel="Save"
      pending={grant.isPending}
      error={grant.error}
      onSubmit={() => grant.mutate({ organisationId, userId: member.id, role: member.role, ownerIds })}
      onClose={onClose}
    >
      {member.email} will see only the assets of the owners that you choose, and of those beneath them. With
      none chosen, this member sees {withNone}.
      <Stack gap={0}>
        {tree.map(({ id, name, depth }) => (
          <div key={id} style={{ paddingLeft: depth * INDENT }}>
            <Checkbox
              label={name}
              disabled={inherited.has(id)}
              checked={ownerIds.includes(id) || inherited.has(id)}
              onChange={(_event, { checked }) =>
                setOwnerIds(checked ? [...ownerIds, id] : ownerIds.filter((other) => other !== id))
              }
            />
          </div>
        ))}
      </Stack>
      {tree.length === 0 && (
        <Muted>
          There are no{' '}
          <Link to="/inventory/owners" appearance="inline">
            owners
          </Link>{' '}
          yet.
        </Muted>
      )}
    </FormDialog>
  );
}
