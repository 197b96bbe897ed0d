import { AddRegular, LocationRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { FREE_TEXT, valuesOf } from '@/domain/filter';
import { counted } from '@/domain/wording';
import type { Action } from '@/ui/action';
import { alerts } from '@/ui/alerts';
import { confirm } from '@/ui/confirm';
import { PageHeader } from '@/ui/page-header';
import { EmptyState } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { assetCountColumn } from '../asset-count-column';
import type { ListProps } from '../list-props';
import { useIsCurator } from '../owners/owners';
import { branchesNamed, containsAll, fateOfChildren } from '../tree';
import { TreeTable } from '../tree-table';
import { LocationDialog } from './location-dialog';
import { coordinatesOf, type Location, useLocations } from './locations';

const DeleteLocation = graphql(`
  mutation DeleteLocation($id: Int!) {
    deleteAssetLocation(assetLocationsIds: [$id]) {
      message
    }
  }
`);

const COLUMNS: Column<Location>[] = [
  { id: 'address', header: 'Address', secondary: true, cell: ({ address }) => address },
  { id: 'coordinates', header: 'Coordinates', width: 180, secondary: true, cell: coordinatesOf },
  assetCountColumn(({ name }) => ({ name: 'location', value: name })),
];

export function LocationList({ filters, onClearFilters }: ListProps): ReactNode {
  const query = useLocations();
  const tree = query.data;
  const isCurator = useIsCurator();
  const [edited, setEdited] = useState<Partial<Location>>();
  const deletion = useGraphqlMutation(DeleteLocation, {
    failure: 'Error deleting location',
    onSuccess: ({ deleteAssetLocation }) => alerts.success(deleteAssetLocation.message),
  });
  const remove = async (location: Location): Promise<void> => {
    const { id, name, assetCount } = location;
    const assets =
      assetCount > 0
        ? `Its ${counted(assetCount, 'asset')} will stay, with no location.`
        : 'It has no assets.';
    const message = `${assets} ${fateOfChildren(tree ?? [], location, 'location')}`;
    if (await confirm({ title: `Delete ${name}?`, message, confirmLabel: 'Delete', danger: true }))
      deletion.mutate({ id });
  };
  const add: Action = {
    label: 'New location',
    icon: <AddRegular />,
    shortcut: 'c',
    primary: true,
    run: () => setEdited({}),
  };
  const matches = ({ name, address }: Location): boolean =>
    containsAll(`${name} ${address}`, valuesOf(filters, FREE_TEXT));
  return (
    <>
      <PageHeader
        title="Locations"
        description="The offices, data centres and cloud regions where your assets are."
        actions={isCurator ? [add] : []}
      />
      <TreeTable
        label="Locations"
        query={query}
        items={tree && branchesNamed(tree, valuesOf(filters, 'location')).filter(matches)}
        columns={COLUMNS}
        editing={
          isCurator ? { edit: setEdited, addChild: (parent) => setEdited({ parent }), remove } : undefined
        }
        onClearFilters={onClearFilters}
        empty={
          <EmptyState
            title="No locations yet"
            icon={<LocationRegular />}
            action={isCurator ? add : undefined}
          >
            Give a location its coordinates, and its assets appear on the inventory's map.
          </EmptyState>
        }
      />
      {edited && <LocationDialog location={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}
