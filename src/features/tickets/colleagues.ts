import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { holds } from '@/domain/roles';

const ColleaguesQuery = graphql(`
  query TicketColleagues {
    organisationUsers {
      id
      email
      displayName
      role
    }
  }
`);

export type Colleague = ResultOf<typeof ColleaguesQuery>['organisationUsers'][number];

/** The members who can see tickets. */
export function useColleagues(): Colleague[] {
  const members = useGraphql(ColleaguesQuery, {}, { staleTime: 60_000 }).data?.organisationUsers ?? [];
  return members.filter(({ role }) => holds(role, 'READ'));
}
