import type { ResultOf, VariablesOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';

export const ThreatsQuery = graphql(`
  query Threats(
    $page: Int
    $rows: Int
    $searches: [String!]
    $exploited: Boolean
    $ransomware: Boolean
    $certain: Boolean
    $minEpss: Float
    $riskRatings: [RiskRating!]
    $assetId: Int
    $assetKinds: [AssetKind!]
    $ownerIds: [Int!]
  ) {
    threats(
      page: $page
      numberElements: $rows
      searches: $searches
      exploited: $exploited
      ransomware: $ransomware
      certain: $certain
      minEpss: $minEpss
      riskRatings: $riskRatings
      assetId: $assetId
      assetKinds: $assetKinds
      ownerIds: $ownerIds
    ) {
      pageInfo {
        count
      }
      threats {
        id
        title
        subjects
        riskRating
        isExploited
        isCertain
        targetedByRansomware
        epssScore
        assetCount
        possibleAssetCount
        firstMatchTime
      }
    }
  }
`);

export type Threat = ResultOf<typeof ThreatsQuery>['threats']['threats'][number];
export type Variables = VariablesOf<typeof ThreatsQuery>;

/** The software that has the flaw. A finding stands in where none is known, and its title may only repeat the id. */
export function foundIn({ id, subjects }: Pick<Threat, 'id' | 'subjects'>): string {
  return subjects.filter((subject) => !subject.includes(id)).join(', ');
}

const CountsQuery = graphql(`
  query AssetThreatCounts($assetId: Int!) {
    all: threats(assetId: $assetId, numberElements: 1) {
      pageInfo {
        count
      }
    }
    exploited: threats(assetId: $assetId, exploited: true, certain: true, numberElements: 1) {
      pageInfo {
        count
      }
    }
  }
`);

/** For the header of an asset's page. */
export function useAssetThreats(assetId: number, enabled: boolean): { count: number; isExploited: boolean } {
  const { data } = useGraphql(CountsQuery, { assetId }, { enabled });
  return { count: data?.all.pageInfo.count ?? 0, isExploited: Boolean(data?.exploited.pageInfo.count) };
}
