import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';

export const CandidatesQuery = graphql(`
  query Candidates(
    $filter: PotentialNodeFilter
    $page: Int
    $numberElements: Int
    $orderBy: PotentialNodeOrder
    $sort: Sort
  ) {
    potentialNodes(
      filter: $filter
      page: $page
      numberElements: $numberElements
      orderBy: $orderBy
      sort: $sort
    ) {
      pageInfo {
        count
      }
      nodes {
        id
        type
        key
        label
        state
        score
        reason
        source
        thirdParty
        ancestorNodeKeys
        parentNodeKeys
        assetId
        owner {
          name
        }
        attributes {
          name
          value
        }
        dnsRecords
        createTime
        lastSeen
      }
    }
  }
`);

export type Candidate = ResultOf<typeof CandidatesQuery>['potentialNodes']['nodes'][number];

export const CountsQuery = graphql(`
  query CandidateCounts($filter: PotentialNodeFilter) {
    potentialNodeCounts(filter: $filter) {
      pending
      confirmed
      rejected
      pruned
    }
  }
`);
