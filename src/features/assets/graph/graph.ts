import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';

export const GraphQuery = graphql(`
  query AssetGraph(
    $filter: AssetFilter
    $nodeIds: [String!]
    $depth: Int
    $limit: Int
    $filterExcluded: Boolean
  ) {
    nodesEdges(
      filter: $filter
      nodeIds: $nodeIds
      depth: $depth
      limit: $limit
      filterExcluded: $filterExcluded
    ) {
      truncated
      nodes {
        id
        kind
        type
        key
        label
        depth
        assetId
        ownerName
        ownershipType
        customColor
      }
      edges {
        fromId
        toId
        relation
      }
    }
  }
`);

export type Graph = ResultOf<typeof GraphQuery>['nodesEdges'];
export type GraphNode = Graph['nodes'][number];
export type GraphEdge = Graph['edges'][number];
