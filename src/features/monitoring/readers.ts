import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { holds } from '@/domain/roles';

const MembersQuery = graphql(`
  query MonitorReaders {
    organisationUsers {
      id
      displayName
      role
      owners {
        id
      }
    }
  }
`);

/** The members whom this author's monitor may tell. */
export function useReaders(authorId: number | undefined): { id: number; displayName: string }[] {
  const members = useGraphql(MembersQuery, {}).data?.organisationUsers ?? [];
  return members.filter(({ id, role, owners }) => holds(role, 'READ') && (!owners || id === authorId));
}
