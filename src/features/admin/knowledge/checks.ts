import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import type { CheckKind } from '@/domain/finding';

export const ChecksQuery = graphql(`
  query KnowledgeBaseChecks(
    $page: Int
    $numberElements: Int
    $search: String
    $kind: String
    $isOverridden: Boolean
  ) {
    knowledgeBaseChecks(
      page: $page
      numberElements: $numberElements
      search: $search
      kind: $kind
      isOverridden: $isOverridden
    ) {
      pageInfo {
        count
      }
      checks {
        id
        kind
        title
        riskRating
        cvssV3Vector
        cwe
        standards
        shortDescription
        description
        recommendation
        override {
          riskRating
          recommendation
          updateTime
          updatedBy
        }
      }
    }
  }
`);

export type Check = ResultOf<typeof ChecksQuery>['knowledgeBaseChecks']['checks'][number];

export const KIND_LABELS: Record<string, string> = {
  android: 'Android',
  ios: 'iOS',
  mobile: 'Android and iOS',
  capture: 'Capture',
  device: 'Device',
  web: 'Web',
  network: 'Network',
} satisfies Record<CheckKind, string>;
