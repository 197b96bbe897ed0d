import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import type { ExploredScan } from '../explored-scan';
import { PAGE_ROWS } from '../page-sizes';
import {
  AgentLogsQuery,
  LogsQuery,
  ScreenshotQuery,
  StackTracesQuery,
  UiNodesQuery,
} from '../runtime/runtime-queries';
import {
  CapturesQuery,
  EndpointsQuery,
  HttpExchangeQuery,
  HttpExchangesQuery,
  HttpFoldersQuery,
  PacketsQuery,
} from '../traffic/traffic-queries';
import type { PrefetchStep } from './prefetch';
import { type Keep, runTasks, stepOf } from './steps';

const SCREENSHOT_DELAY_MS = 3000;

/** Records come and go while a scan runs and with each upload. A step is repeated when its part of this changes. */
export const RecordStateQuery = graphql(`
  query IdeRecordState($scanId: Int!) {
    scan(scanId: $scanId) {
      ide {
        captures {
          id
          scan {
            progress
          }
        }
        httpExchanges(numberElements: 1) {
          pageInfo {
            count
          }
        }
        logs(numberElements: 1) {
          pageInfo {
            count
          }
        }
        agentLogs(numberElements: 1) {
          pageInfo {
            count
          }
        }
        callUiNodes(numberElements: 100) {
          pageInfo {
            count
          }
          callUiNodes {
            id
          }
        }
      }
    }
  }
`);

type RecordState = ResultOf<typeof RecordStateQuery>['scan']['ide'];

const firstPage = (list: keyof typeof PAGE_ROWS): { page: number; numberElements: number } => ({
  page: 1,
  numberElements: PAGE_ROWS[list],
});

export function recordSteps(keep: Keep, scan: ExploredScan, state: RecordState): PrefetchStep[] {
  const { captures, httpExchanges, logs, agentLogs, callUiNodes } = state;
  const versionOf = ({ pageInfo }: { pageInfo: { count: number } }): string =>
    JSON.stringify([captures, pageInfo.count]);
  const keepExchanges = async (): Promise<void> => {
    const { exchanges } = (await keep(HttpExchangesQuery, { filter: {}, ...firstPage('exchanges') })).scan.ide
      .httpExchanges;
    await runTasks(
      exchanges.map(
        ({ scanId: sourceId, number }) =>
          () =>
            keep(HttpExchangeQuery, { sourceId, number }),
      ),
    );
  };
  const keepCaptures = async (): Promise<void> => {
    const files = (await keep(CapturesQuery, {})).scan.ide.captures.filter(
      ({ packetCount }) => packetCount > 0,
    );
    await runTasks(
      files.map(
        ({ id }) =>
          () =>
            keep(PacketsQuery, { captureId: id, searches: [], ...firstPage('packets') }),
      ),
    );
  };
  const uiNodes: PrefetchStep = {
    title: 'Loading UI nodes',
    table: 'callUiNodes',
    version: versionOf(callUiNodes),
    fetchPage: async (page) => (await keep(UiNodesQuery, { page })).scan.ide.callUiNodes.pageInfo.hasNext,
  };

  return [
    ...stepOf(
      {
        title: 'Loading HTTP requests and responses',
        table: 'httpRequestResponse',
        version: versionOf(httpExchanges),
      },
      [
        keepCaptures,
        () => keep(HttpFoldersQuery, { filter: {} }),
        () => keep(EndpointsQuery, { searches: [], orderBy: 'host', sort: 'ASC', ...firstPage('endpoints') }),
        keepExchanges,
      ],
    ),
    ...stepOf({ title: 'Loading logs', table: 'logs', version: versionOf(logs) + versionOf(agentLogs) }, [
      () => keep(LogsQuery, { searches: [], ...firstPage('logs') }),
      () => keep(StackTracesQuery, { searches: [], ...firstPage('stackTraces') }),
      () =>
        keep(AgentLogsQuery, {
          searches: [],
          excludedSearches: [],
          severities: [],
          sources: [],
          ...firstPage('agentLogs'),
        }),
    ]),
    ...(scan.assetType === 'web' || callUiNodes.pageInfo.count > 0 ? [uiNodes] : []),
    ...stepOf(
      {
        title: 'Loading screenshots',
        table: 'callUiNodes',
        attribute: 'screenshots',
        version: uiNodes.version,
        delay: SCREENSHOT_DELAY_MS,
      },
      callUiNodes.callUiNodes.map(
        ({ id }) =>
          () =>
            keep(ScreenshotQuery, { id }),
      ),
    ),
  ];
}
