import type { UseQueryResult } from '@tanstack/react-query';
import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { choicesOf, dateOf, type Filter, valuesOf } from '@/domain/filter';
import { RISK_RATINGS } from '@/domain/risk';
import { isUnfinished } from '@/domain/scan';
import type { ListView } from '@/ui/table/column';
import { ImportSummaryFields } from './import/queries';

const BUSY_POLL_MS = 1000;
/** Scans also start elsewhere: in a pipeline, on a schedule, in a colleague's tab. */
const IDLE_POLL_MS = 15_000;
const ORDERS = ['createdTime', 'title', 'target', 'progress', 'riskRating'] as const;

const ScanRowFields = graphql(`
  fragment ScanRowFields on Scan {
    id
    title
    assetType
    source
    branch
    scanSource {
      source
      repository
      branch
      commit
      prNumber
    }
    target
    version
    iconUrl
    progress
    error
    waitTime
    notice
    scanProfile
    riskRating
    createdTime
    riskCounts {
      riskRating
      count
    }
    job {
      progress
      step
    }
  }
`);

const ScansQuery = graphql(
  `
    query Scans(
      $page: Int
      $numberElements: Int
      $progresses: [String!]
      $riskRatings: [RiskRating!]
      $assetTypes: [String!]
      $scanProfiles: [String!]
      $targets: [String!]
      $searches: [String!]
      $excludeSearches: [String!]
      $repositories: [String!]
      $branches: [String!]
      $commits: [String!]
      $prNumbers: [String!]
      $assetId: Int
      $createdAfter: DateTime
      $createdBefore: DateTime
      $orderBy: ScanOrder
      $sort: Sort
    ) {
      scans(
        page: $page
        numberElements: $numberElements
        progresses: $progresses
        riskRatings: $riskRatings
        assetTypes: $assetTypes
        scanProfiles: $scanProfiles
        targets: $targets
        searches: $searches
        excludeSearches: $excludeSearches
        repositories: $repositories
        branches: $branches
        commits: $commits
        prNumbers: $prNumbers
        assetId: $assetId
        createdAfter: $createdAfter
        createdBefore: $createdBefore
        orderBy: $orderBy
        sort: $sort
      ) {
        pageInfo {
          count
        }
        scans {
          ...ScanRowFields
        }
      }
    }
  `,
  [ScanRowFields],
);

const ScanQuery = graphql(
  `
    query Scan($scanId: Int!) {
      scan(scanId: $scanId) {
        ...ScanRowFields
        scannerName
        agents {
          key
          version
          problem
        }
        options {
          agentKeys
          uiRules {
            ruleId
            name
            args {
              name
              value
            }
          }
          zone
          ports
          excludeHosts
          appHosts
          qps
          proxy
          filteredUrlRegexes
          scopeUrlsRegexes
          maxPages
          apiSchema
          credentialIds
          credentialNames
        }
        build {
          id
          state
          current
        }
        mappingName
        sbomNames
        passiveHosts
        answeredCount
        appPrunedTime
        recordsPrunedTime
        logins {
          label
          outcome
          detail
          targets
          targetCount
        }
        limits {
          text
          targets
          targetCount
        }
        startTime
        endTime
        createdBy {
          displayName
        }
        counts {
          created
          verified
          reopened
          untouched
        }
        capture {
          appScanId
        }
        ide {
          takesCaptures
          captures {
            id
            name
            scan {
              riskRating
            }
          }
        }
        importSummary {
          ...ImportSummaryFields
        }
        dismissedCount
        ticketChanges {
          opened
          verified
          reopened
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
        scannedAssets(numberElements: 3) {
          pageInfo {
            count
          }
          scannedAssets {
            asset {
              id
              key
            }
            observation
          }
        }
      }
    }
  `,
  [ScanRowFields, ImportSummaryFields],
);

export type ScanRow = ResultOf<typeof ScanRowFields>;
export type Scan = ResultOf<typeof ScanQuery>['scan'];

/** A scan window may be days away. */
function isBusy({ progress, waitTime }: ScanRow): boolean {
  return isUnfinished(progress) && (!waitTime || Date.parse(waitTime) < Date.now() + IDLE_POLL_MS);
}

export function useScans(
  filters: readonly Filter[],
  view: ListView,
): UseQueryResult<ResultOf<typeof ScansQuery>> {
  const now = new Date();
  return useGraphql(
    ScansQuery,
    {
      page: view.page,
      numberElements: view.pageSize,
      progresses: valuesOf(filters, 'progress'),
      riskRatings: choicesOf(filters, 'risk', RISK_RATINGS),
      assetTypes: valuesOf(filters, 'type'),
      scanProfiles: valuesOf(filters, 'profile'),
      targets: valuesOf(filters, 'target'),
      searches: valuesOf(filters, 'search'),
      excludeSearches: valuesOf(filters, '!search'),
      repositories: valuesOf(filters, 'repository'),
      branches: valuesOf(filters, 'branch'),
      commits: valuesOf(filters, 'commit'),
      prNumbers: valuesOf(filters, 'pullRequest'),
      assetId: valuesOf(filters, 'assetId').map(Number)[0],
      createdAfter: dateOf(filters, 'createdAfter', now),
      createdBefore: dateOf(filters, 'createdBefore', now),
      orderBy: ORDERS.find((order) => order === view.sort?.by),
      sort: view.sort?.descending === false ? 'ASC' : 'DESC',
    },
    {
      keepPrevious: true,
      poll: (result) => (result?.scans.scans.some(isBusy) ? BUSY_POLL_MS : IDLE_POLL_MS),
    },
  );
}

export function useScan(scanId: number): UseQueryResult<ResultOf<typeof ScanQuery>> {
  return useGraphql(
    ScanQuery,
    { scanId },
    {
      poll: (result) =>
        result !== undefined &&
        isUnfinished(result.scan.progress) &&
        (isBusy(result.scan) ? BUSY_POLL_MS : IDLE_POLL_MS),
    },
  );
}
