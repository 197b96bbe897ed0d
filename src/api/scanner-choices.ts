import type { ResultOf } from 'gql.tada';
import { graphql } from './graphql';
import { useGraphql } from './use-graphql';

const ChoicesQuery = graphql(`
  query ScannerChoices {
    scanners(numberElements: -1) {
      scanners {
        id
        name
        zone
        state
        health {
          devices
        }
      }
    }
  }
`);

export type ScannerChoice = ResultOf<typeof ChoicesQuery>['scanners']['scanners'][number];

/** The remote scanners that a scan can be sent to. */
export function useScannerChoices(): ScannerChoice[] {
  const scanners = useGraphql(ChoicesQuery, {}, { staleTime: 5000 }).data?.scanners.scanners ?? [];
  return scanners.filter(({ state }) => state !== 'REVOKED');
}
