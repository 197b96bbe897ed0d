import { AddRegular, PeopleTeamRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { choicesOf, type Filter, FREE_TEXT, valuesOf } from '@/domain/filter';
import { DEFAULT_OWNERS, OWNERSHIP_TYPES } from '@/domain/ownership';
import type { Action } from '@/ui/action';
import { OwnershipChip } from '@/ui/chips/ownership-chip';
import { PageHeader } from '@/ui/page-header';
import { EmptyState } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { assetCountColumn } from '../asset-count-column';
import type { ListProps } from '../list-props';
import { branchesNamed, containsAll } from '../tree';
import { TreeTable } from '../tree-table';
import { DeleteOwnerDialog } from './delete-owner-dialog';
import { OwnerDialog } from './owner-dialog';
import { type Owner, useIsCurator, useOwners } from './owners';

const CreateDefaults = graphql(`
  mutation CreateDefaultOwners {
    createDefaultOwners {
      id
    }
  }
`);

const contactOf = ({ contactUser, contactEmail }: Owner): string =>
  [...new Set([contactUser?.displayName, contactEmail])].filter(Boolean).join(', ');

const COLUMNS: Column<Owner>[] = [
  {
    id: 'ownership',
    header: 'Ownership',
    width: 170,
    secondary: true,
    cell: (owner) => <OwnershipChip ownership={owner.ownershipType} />,
  },
  { id: 'contact', header: 'Contact', secondary: true, cell: contactOf },
  assetCountColumn(({ name }) => ({ name: 'owner', value: name })),
];

function matching(tree: Owner[], filters: readonly Filter[]): Owner[] {
  const wanted = choicesOf(filters, 'ownership', OWNERSHIP_TYPES);
  const unwanted = choicesOf(filters, '!ownership', OWNERSHIP_TYPES);
  return branchesNamed(tree, valuesOf(filters, 'owner')).filter(
    (owner) =>
      (wanted.length === 0 || wanted.includes(owner.ownershipType)) &&
      !unwanted.includes(owner.ownershipType) &&
      containsAll(`${owner.name} ${contactOf(owner)}`, valuesOf(filters, FREE_TEXT)),
  );
}

export function OwnerList({ filters, onClearFilters }: ListProps): ReactNode {
  const query = useOwners();
  const tree = query.data;
  const isCurator = useIsCurator();
  const [edited, setEdited] = useState<Partial<Owner>>();
  const [doomed, setDoomed] = useState<Owner>();
  const defaults = useGraphqlMutation(CreateDefaults, {
    success: 'The owners INTERNAL and REJECTED are ready',
  });
  const lacksDefault = DEFAULT_OWNERS.some((wanted) =>
    tree?.every(({ name }) => name.toUpperCase() !== wanted),
  );
  const addDefaults: Action = { label: 'Add default owners', run: () => defaults.mutate({}) };
  const add: Action = {
    label: 'New owner',
    icon: <AddRegular />,
    shortcut: 'c',
    primary: true,
    run: () => setEdited({}),
  };
  const addChild = (parent: Owner): void => setEdited({ parent, ownershipType: parent.ownershipType });
  return (
    <>
      <PageHeader
        title="Owners"
        description="The teams and companies that answer for your assets."
        actions={isCurator ? [...(lacksDefault ? [addDefaults] : []), add] : []}
      />
      <TreeTable
        label="Owners"
        query={query}
        items={tree && matching(tree, filters)}
        columns={COLUMNS}
        editing={isCurator ? { edit: setEdited, addChild, remove: setDoomed } : undefined}
        onClearFilters={onClearFilters}
        empty={
          <EmptyState title="No owners yet" icon={<PeopleTeamRegular />} action={isCurator ? add : undefined}>
            An owner says whom to ask about an asset. The two default owners, INTERNAL and REJECTED, are
            enough to tell what is yours from what is not.
          </EmptyState>
        }
      />
      {edited && <OwnerDialog owner={edited} onClose={() => setEdited(undefined)} />}
      {doomed && tree && (
        <DeleteOwnerDialog owner={doomed} tree={tree} onClose={() => setDoomed(undefined)} />
      )}
    </>
  );
}
