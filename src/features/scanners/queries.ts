import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import { SCANNERS_PATH } from '@/domain/scanner';

export const SCANNERS_CRUMB = { label: 'Scanners', to: SCANNERS_PATH };
export const POLL_MS = 4000;

const ScannerFields = graphql(`
  fragment ScannerFields on Scanner @_unmask {
    id
    name
    zone
    state
    keyPrefix
    version
    versionProblem
    lastSeenTime
    createdTime
    revokedTime
    health {
      host
      platform
      cpuCount
      cpuPercent
      memoryBytes
      freeMemoryBytes
      diskBytes
      freeDiskBytes
      allowedRanges
      dnsServer
      hasChromium
      devices
      maxScans
    }
  }
`);

export type ScannerRow = ResultOf<typeof ScannerFields>;

export const ScannersQuery = graphql(
  `
    query Scanners($page: Int, $numberElements: Int) {
      scanners(page: $page, numberElements: $numberElements) {
        pageInfo {
          count
        }
        scanners {
          ...ScannerFields
          attempts {
            isRunning
          }
        }
      }
    }
  `,
  [ScannerFields],
);

export const ScannerQuery = graphql(
  `
    query Scanner($scannerId: Int!) {
      scanner(scannerId: $scannerId) {
        ...ScannerFields
        attempts {
          attempt
          claimTime
          isRunning
          isCutOff
          setback
          scan {
            id
            title
            scanProfile
            progress
            job {
              progress
            }
          }
        }
      }
    }
  `,
  [ScannerFields],
);

export type Scanner = ResultOf<typeof ScannerQuery>['scanner'];
