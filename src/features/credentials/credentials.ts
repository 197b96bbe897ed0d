import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import { CREDENTIAL_KINDS, CREDENTIAL_LABELS, CREDENTIALS_PATH } from '@/domain/credential';
import { FREE_TEXT } from '@/domain/filter';
import type { SearchArea } from '@/ui/search-area';

export const CredentialsQuery = graphql(`
  query TestCredentials(
    $page: Int
    $numberElements: Int
    $kinds: [TestCredentialsKind!]
    $searches: [String!]
  ) {
    testCredentials(
      page: $page
      numberElements: $numberElements
      credentialsTypes: $kinds
      searches: $searches
    ) {
      pageInfo {
        count
      }
      testCredentials {
        id
        name
        kind
        summary
        hosts
        modifiedTime
      }
    }
  }
`);

export type CredentialRow = ResultOf<typeof CredentialsQuery>['testCredentials']['testCredentials'][number];

export const CREDENTIAL_SEARCH: SearchArea = {
  context: 'TestCredentialsSearch',
  noun: 'test credentials',
  path: CREDENTIALS_PATH,
  within: CREDENTIALS_PATH,
  permission: 'READ',
  helpPath: '/docs/credentials',
  fields: [
    {
      name: 'type',
      label: 'Credentials type',
      type: 'multi-select',
      options: CREDENTIAL_KINDS.map((value) => ({ value, label: CREDENTIAL_LABELS[value] })),
    },
    { name: FREE_TEXT, label: 'Search', type: 'string', hint: 'Names or logins, with commas between them' },
  ],
};
