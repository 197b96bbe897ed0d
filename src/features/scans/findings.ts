import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import type { ThreatFlags } from '@/domain/threat';

export const FindingRowFields = graphql(`
  fragment FindingRowFields on Vulnerability {
    id
    riskRating
    status
    location
    library
    technicalDetail
    detail {
      title
    }
    asset {
      id
      key
    }
    ticket {
      key
    }
  }
`);

export type FindingRow = ResultOf<typeof FindingRowFields>;

/** A visitor gets a finding without the members' fields, and with only the name of its asset. */
type AsShown<Finding> = Omit<Finding, MembersOnly> & Partial<Finding> & { target?: string | null };
type MembersOnly =
  | 'asset'
  | 'ticket'
  | 'customRiskRating'
  | 'dismissalReason'
  | 'firstSeenTime'
  | 'lastSeenTime'
  | 'ideScanId'
  | 'threats';

export type ShownRow = AsShown<FindingRow>;

export const FindingsQuery = graphql(
  `
    query ScanFindings(
      $scanId: Int
      $vulnerabilityId: Int
      $knowledgeBaseId: String
      $riskRatings: [RiskRating!]
      $statuses: [TicketStatus!]
      $page: Int
      $numberElements: Int
    ) {
      vulnerabilities(
        scanId: $scanId
        vulnerabilityId: $vulnerabilityId
        knowledgeBaseId: $knowledgeBaseId
        riskRatings: $riskRatings
        statuses: $statuses
        page: $page
        numberElements: $numberElements
      ) {
        pageInfo {
          count
        }
        vulnerabilities {
          ...FindingRowFields
          source
          confidence
          cvssScore
          customRiskRating
          dismissalReason
          firstSeenTime
          lastSeenTime
          evidence
          ideScanId
          threats {
            id
            isExploited
            epssScore
          }
          detail {
            id
            shortDescription
            description
            recommendation
            cwe
            standards
            cvssV3Vector
            targetedByMalware
            targetedByRansomware
            targetedByNationState
            hasPublicExploit
          }
        }
      }
    }
  `,
  [FindingRowFields],
);

type Full = ResultOf<typeof FindingsQuery>['vulnerabilities']['vulnerabilities'][number];

export type FullFinding = AsShown<Omit<Full, 'detail'>> & {
  detail: Omit<Full['detail'], keyof ThreatFlags> & Partial<ThreatFlags>;
};
