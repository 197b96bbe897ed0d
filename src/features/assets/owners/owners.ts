import type { ResultOf } from 'gql.tada';
import { useMemo } from 'react';
import { graphql } from '@/api/graphql';
import { useMe, usePermission } from '@/api/me';
import { useGraphql } from '@/api/use-graphql';
import type { Loadable } from '@/ui/states';
import { type InTree, inTreeOrder } from '../tree';

const OwnerTreeQuery = graphql(`
  query OwnerTree {
    owners(numberElements: -1) {
      owners {
        id
        name
        parent {
          id
        }
      }
    }
  }
`);

const OwnersQuery = graphql(`
  query Owners {
    owners(numberElements: -1) {
      owners {
        id
        name
        ownershipType
        contactEmail
        assetCount
        memberCount
        contactUser {
          id
          displayName
        }
        parent {
          id
          name
        }
      }
    }
  }
`);

export const GrantsQuery = graphql(`
  query OwnerGrants {
    organisationUsers {
      id
      displayName
      owners {
        id
        name
      }
    }
  }
`);

export type Owner = InTree<ResultOf<typeof OwnersQuery>['owners']['owners'][number]>;

/** For a picker, which has no need of the counts. */
export function useOwnerTree(): InTree<ResultOf<typeof OwnerTreeQuery>['owners']['owners'][number]>[] {
  const { data } = useGraphql(OwnerTreeQuery, {});
  return useMemo(() => inTreeOrder(data?.owners.owners ?? []), [data]);
}

export function useOwners(): Loadable<Owner[]> {
  const { data, error, refetch } = useGraphql(OwnersQuery, {}, { failure: 'Error fetching owners' });
  return { data: useMemo(() => data && inTreeOrder(data.owners.owners), [data]), error, refetch };
}

/** The owners to whose assets the user is limited. Null when there is no limit, and undefined until known. */
export function useMyOwners(): { id: number; name: string }[] | null | undefined {
  const myId = useMe()?.id;
  return useGraphql(GrantsQuery, {}).data?.organisationUsers.find(({ id }) => id === myId)?.owners;
}

/** Owners, locations and tags are shared, so a member who sees only some assets cannot change them. */
export function useIsCurator(): boolean {
  const isUnlimited = useMyOwners() === null;
  return usePermission('WRITE') && isUnlimited;
}
