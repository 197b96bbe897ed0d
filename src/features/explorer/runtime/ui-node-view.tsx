import { makeStyles, tokens } from '@fluentui/react-components';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import { queryKeyOf } from '@/api/use-graphql';
import { counted } from '@/domain/wording';
import { Stack } from '@/ui/detail-frame';
import { Loaded } from '@/ui/states';
import { NARROW } from '@/ui/theme';
import { useExplorer } from '../explorer-context';
import { DocumentFrame } from '../frame/document-frame';
import { useIdeFetch } from '../use-ide-query';
import type { ViewProps } from '../view';
import { NoRecords } from './no-records';
import { refreshAction } from './record-page';
import { type UiNode, UiNodesQuery } from './runtime-queries';
import { UiNodeGraph } from './ui-node-graph';
import { UiNodeDetails, UiNodeOutline } from './ui-node-panel';

const LINE = `1px solid ${tokens.colorNeutralStroke2}`;

const useStyles = makeStyles({
  panes: {
    display: 'grid',
    flex: '1 1 0',
    minHeight: 0,
    gridTemplate: 'minmax(0, 1fr) / minmax(0, 1fr) 320px',
    [NARROW]: { gridTemplate: 'minmax(0, 1fr) minmax(0, 1fr) / minmax(0, 1fr)' },
  },
  panel: {
    padding: '12px',
    overflowY: 'auto',
    overflowWrap: 'anywhere',
    borderLeft: LINE,
    [NARROW]: { borderLeft: 'none', borderTop: LINE },
  },
});

function useUiNodes(scanId: number): UseQueryResult<UiNode[]> {
  const ask = useIdeFetch();
  return useQuery({
    queryKey: queryKeyOf(UiNodesQuery, { scanId }),
    async queryFn({ signal }) {
      const nodes: UiNode[] = [];
      for (let [page, hasNext] = [1, true]; hasNext && !signal.aborted; page++) {
        const { pageInfo, callUiNodes } = (await ask(UiNodesQuery, { scanId, page })).scan.ide.callUiNodes;
        nodes.push(...callUiNodes);
        hasNext = pageInfo.hasNext;
      }
      return nodes;
    },
  });
}

export function UiNodeView({ scanId, address }: ViewProps): ReactNode {
  const styles = useStyles();
  const { replace, scan } = useExplorer();
  const isApp = scan.assetType === 'android';
  const caption = (count: number): string =>
    isApp
      ? `${counted(count, 'screen')} that the app showed on a device`
      : `${counted(count, 'page')} that the crawl loaded in Chromium`;
  const query = useUiNodes(scanId);
  const panel = useRef<HTMLDivElement>(null);
  const chosen = query.data?.find(({ id }) => String(id) === address.node);
  useEffect(() => void panel.current?.scrollTo(0, 0), [address.node]);
  return (
    <DocumentFrame
      caption={query.data ? caption(query.data.length) : 'Loading UI nodes'}
      actions={[refreshAction(query)]}
    >
      <Loaded query={query}>
        {(nodes) =>
          nodes.length === 0 ? (
            <NoRecords title="No UI nodes" fromCrawl="a screenshot of each, with the steps that lead to it" />
          ) : (
            <div className={styles.panes}>
              <UiNodeGraph
                isApp={isApp}
                nodes={nodes}
                chosen={chosen}
                onPick={(node) => replace({ ...address, node })}
              />
              <div ref={panel} className={styles.panel}>
                <Stack>
                  {chosen && <UiNodeDetails isApp={isApp} scanId={scanId} node={chosen} />}
                  <UiNodeOutline isApp={isApp} scanId={scanId} nodes={nodes} chosen={chosen} />
                </Stack>
              </div>
            </div>
          )
        }
      </Loaded>
    </DocumentFrame>
  );
}
