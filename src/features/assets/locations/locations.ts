import type { ResultOf } from 'gql.tada';
import { useMemo } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import type { Loadable } from '@/ui/states';
import { type InTree, inTreeOrder } from '../tree';

const LocationsQuery = graphql(`
  query Locations {
    assetLocations {
      assetLocations {
        id
        name
        address
        latitude
        longitude
        assetCount
        parent {
          id
          name
        }
      }
    }
  }
`);

export type Location = InTree<ResultOf<typeof LocationsQuery>['assetLocations']['assetLocations'][number]>;

export function useLocations(): Loadable<Location[]> {
  const { data, error, refetch } = useGraphql(LocationsQuery, {}, { failure: 'Error fetching locations' });
  return {
    data: useMemo(() => data && inTreeOrder(data.assetLocations.assetLocations), [data]),
    error,
    refetch,
  };
}

export function coordinatesOf({ latitude, longitude }: Partial<Location>): string {
  return latitude == null ? '' : `${latitude}, ${longitude}`;
}
