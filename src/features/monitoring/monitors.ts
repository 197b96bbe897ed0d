import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import { MONITORS_PATH } from '@/domain/monitor';

export const MONITORS_CRUMB = { label: 'Monitoring', to: MONITORS_PATH };

/** Often while a run is under way, and otherwise in time to see the next one start. */
export function pollFor(runs: readonly ({ endTime: string | null } | null)[] = []): number {
  return runs.some((run) => run && !run.endTime) ? 1500 : 20_000;
}

export const RunFields = graphql(`
  fragment MonitorRunFields on MonitorRun @_unmask {
    id
    trigger
    startTime
    endTime
    problem
    tally {
      total
      unfinished
      scanned
      failed
      skipped
      changed
      failedLookups
    }
  }
`);

export type Run = ResultOf<typeof RunFields>;

const RowFields = graphql(
  `
    fragment MonitorRowFields on Monitor @_unmask {
      id
      name
      paused
      assetIds
      scanProfile
      savedSearch {
        id
        name
      }
      schedule {
        intervalMinutes
        cron
        timeZone
        description
        nextRuns
      }
      lastRun {
        ...MonitorRunFields
      }
    }
  `,
  [RunFields],
);

export type MonitorRow = ResultOf<typeof RowFields>;

export const MonitorsQuery = graphql(
  `
    query Monitors($page: Int, $numberElements: Int) {
      monitors(page: $page, numberElements: $numberElements) {
        pageInfo {
          count
        }
        monitors {
          ...MonitorRowFields
        }
      }
    }
  `,
  [RowFields],
);

export const MonitorQuery = graphql(
  `
    query Monitor($monitorId: Int!) {
      monitor(monitorId: $monitorId) {
        ...MonitorRowFields
        assets {
          id
        }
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
        scanner {
          id
          name
          state
        }
        recipientIds
        email
        author {
          id
          displayName
        }
      }
    }
  `,
  [RowFields],
);

export type Monitor = ResultOf<typeof MonitorQuery>['monitor'];
