import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';

export const TagsQuery = graphql(`
  query Tags($page: Int, $numberElements: Int, $searches: [String!], $orderBy: TagOrder, $sort: Sort) {
    tags(page: $page, numberElements: $numberElements, searches: $searches, orderBy: $orderBy, sort: $sort) {
      pageInfo {
        count
      }
      tags {
        id
        name
        value
        description
        color
        icon
        assetCount
      }
    }
  }
`);

export type Tag = ResultOf<typeof TagsQuery>['tags']['tags'][number];
