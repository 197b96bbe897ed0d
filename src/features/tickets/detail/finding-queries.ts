import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';

export const FindingsQuery = graphql(`
  query TicketFindings($key: String!, $page: Int, $rows: Int) {
    ticket(ticketKey: $key) {
      vulnerabilities(page: $page, numberElements: $rows) {
        pageInfo {
          count
        }
        vulnerabilities {
          id
          status
          source
          present
          confidence
          riskRating
          customRiskRating
          customCvssV3Vector
          customCvssV3BaseScore
          cvssScore
          location
          library
          technicalDetail
          evidence
          ideScanId
          threats {
            id
            isExploited
            epssScore
          }
          firstSeenTime
          lastSeenTime
          dismissalReason
          dismissalEndTime
          detail {
            title
            cvssV3Vector
            targetedByMalware
            targetedByRansomware
            targetedByNationState
            hasPublicExploit
          }
          asset {
            key
          }
        }
      }
    }
  }
`);

export type Finding = ResultOf<typeof FindingsQuery>['ticket']['vulnerabilities']['vulnerabilities'][number];

export interface FindingDialogProps {
  finding: Finding;
  onClose: () => void;
}

export const TriageFinding = graphql(`
  mutation TriageFinding($id: Int!, $triage: TriageInput!) {
    triageVulnerability(vulnerabilityId: $id, triage: $triage) {
      vulnerability {
        status
      }
    }
  }
`);
