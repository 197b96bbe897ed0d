import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ResultOf, VariablesOf } from 'gql.tada';
import { request, type RequestOptions } from '@/api/client';
import { graphql } from '@/api/graphql';
import type { Connection } from '@/api/host';
import { useHost } from '@/api/host-context';
import { visitorConnection } from '@/api/visitor';

/** How a visitor gets in: with a link's token, or to a public scan, which one of its findings may stand for. */
export type Pass = { token: string } | { scanId?: number; findingId?: number };

const ReportFields = graphql(`
  fragment VisitedReportFields on SharedReport {
    organisationName
    expiryTime
    scanId
    vulnerabilityId
    scan {
      id
      title
      assetType
      scanProfile
      target
      source
      version
      riskRating
      createdTime
      answeredCount
      dismissedCount
      limits {
        text
        targets
        targetCount
      }
      riskCounts {
        riskRating
        count
      }
      vulnerabilityGroups {
        knowledgeBaseId
        title
        riskRating
        count
        libraryCount
        libraries
      }
      coverageSummary {
        checkId
        family
        needsDevice
        title
        outcome
        reason
        targets
        targetCount
      }
    }
  }
`);

const FindingsFields = graphql(`
  fragment VisitedFindingsFields on SharedVulnerabilityPage {
    pageInfo {
      count
    }
    vulnerabilities {
      id
      riskRating
      status
      target
      location
      library
      technicalDetail
      source
      confidence
      cvssScore
      evidence
      detail {
        id
        title
        shortDescription
        description
        recommendation
        cwe
        standards
        cvssV3Vector
      }
    }
  }
`);

const SharedReportQuery = graphql(
  `
    query SharedReport {
      report: sharedReport {
        ...VisitedReportFields
      }
    }
  `,
  [ReportFields],
);

const PublicReportQuery = graphql(
  `
    query PublicReport($scanId: Int, $findingId: Int) {
      report: publicReport(scanId: $scanId, vulnerabilityId: $findingId) {
        ...VisitedReportFields
      }
    }
  `,
  [ReportFields],
);

const SharedFindingsQuery = graphql(
  `
    query SharedFindings(
      $vulnerabilityId: Int
      $knowledgeBaseId: String
      $riskRatings: [RiskRating!]
      $statuses: [TicketStatus!]
      $searches: [String!]
      $inLibrary: Boolean
      $page: Int
      $numberElements: Int
    ) {
      report: sharedReport {
        vulnerabilities(
          vulnerabilityId: $vulnerabilityId
          knowledgeBaseId: $knowledgeBaseId
          riskRatings: $riskRatings
          statuses: $statuses
          searches: $searches
          inLibrary: $inLibrary
          page: $page
          numberElements: $numberElements
        ) {
          ...VisitedFindingsFields
        }
      }
    }
  `,
  [FindingsFields],
);

const PublicFindingsQuery = graphql(
  `
    query PublicFindings(
      $scanId: Int
      $findingId: Int
      $vulnerabilityId: Int
      $knowledgeBaseId: String
      $riskRatings: [RiskRating!]
      $statuses: [TicketStatus!]
      $searches: [String!]
      $inLibrary: Boolean
      $page: Int
      $numberElements: Int
    ) {
      report: publicReport(scanId: $scanId, vulnerabilityId: $findingId) {
        vulnerabilities(
          vulnerabilityId: $vulnerabilityId
          knowledgeBaseId: $knowledgeBaseId
          riskRatings: $riskRatings
          statuses: $statuses
          searches: $searches
          inLibrary: $inLibrary
          page: $page
          numberElements: $numberElements
        ) {
          ...VisitedFindingsFields
        }
      }
    }
  `,
  [FindingsFields],
);

export type VisitedReport = ResultOf<typeof ReportFields>;
export type VisitedScan = NonNullable<VisitedReport['scan']>;

function useConnection(pass: Pass): Connection {
  return visitorConnection(useHost(), 'token' in pass ? pass.token : undefined);
}

export function useVisitedReport(pass: Pass): UseQueryResult<VisitedReport> {
  const connection = useConnection(pass);
  return useQuery({
    queryKey: ['visited report', pass],
    async queryFn({ client, queryKey }) {
      // Only the first request of a visit counts as an open.
      const background = client.getQueryData(queryKey) !== undefined;
      const { report } = await ('token' in pass
        ? request(connection, SharedReportQuery, {}, { background })
        : request(connection, PublicReportQuery, pass, { guest: true }));
      return report;
    },
  });
}

export function useVisitedFindings(
  pass: Pass,
  filter: VariablesOf<typeof SharedFindingsQuery>,
): UseQueryResult<ResultOf<typeof FindingsFields>> {
  const connection = useConnection(pass);
  return useQuery({
    queryKey: ['visited findings', pass, filter],
    async queryFn({ signal }) {
      const options: RequestOptions = { signal, background: true };
      const { report } = await ('token' in pass
        ? request(connection, SharedFindingsQuery, filter, options)
        : request(connection, PublicFindingsQuery, { ...pass, ...filter }, { ...options, guest: true }));
      return report.vulnerabilities;
    },
    placeholderData: keepPreviousData,
  });
}
