import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { explorerPath } from '@/domain/explorer-address';
import type { Filter } from '@/domain/filter';
import { StatusCodeChip } from '@/ui/chips/status-code-chip';
import { Muted } from '@/ui/detail-frame';
import { formatSize } from '@/ui/file-drop';
import type { Column } from '@/ui/table/column';
import { PHONE } from '@/ui/theme';
import { isOfApp } from '../explored-scan';
import { useExplorer } from '../explorer-context';
import { FilterBox, filtersIn, withFilters } from '../filter-box';
import { DocumentFrame } from '../frame/document-frame';
import { PAGE_ROWS } from '../page-sizes';
import { RecordPage, refreshAction } from '../runtime/record-page';
import { useRecordList } from '../runtime/use-record-list';
import { useIdeQuery } from '../use-ide-query';
import type { ViewProps } from '../view';
import { exchangeKey, ExchangePane } from './exchange-pane';
import { FolderTree } from './folder-tree';
import { HTTP_SEARCH, httpFilterOf } from './http-search';
import { NoTraffic } from './no-traffic';
import { RecordTable } from './record-table';
import { type ExchangeLine, HttpExchangesQuery, HttpFoldersQuery } from './traffic-queries';
import { useCaptures } from './use-captures';
import { useExport } from './use-export';

const useStyles = makeStyles({
  box: { flex: '0 1 560px', minWidth: 0 },
  panes: { display: 'flex', flex: '1 1 0', minHeight: 0, [PHONE]: { flexDirection: 'column' } },
  tree: {
    display: 'flex',
    flexDirection: 'column',
    flex: '0 0 250px',
    minWidth: 0,
    borderRight: `1px solid ${tokens.colorNeutralStroke2}`,
    [PHONE]: { flexBasis: '90px' },
  },
  list: { display: 'flex', flexDirection: 'column', flex: '1 1 0', minWidth: 0, minHeight: 0 },
});

function Request({ method, url, showsHost }: ExchangeLine & { showsHost: boolean }): ReactNode {
  const [, host, path] = /^\w+:\/\/([^/]*)(.*)/.exec(url) ?? [];
  return (
    <span title={url}>
      {method} {showsHost && <Muted>{host}</Muted>}
      {path}
    </span>
  );
}

const COLUMNS: Column<ExchangeLine>[] = [
  { id: 'status', header: 'Status', width: 64, cell: ({ status }) => <StatusCodeChip status={status} /> },
  {
    id: 'type',
    header: 'Type',
    width: 84,
    secondary: true,
    cell: ({ contentType }) => contentType?.replace(/^.*[/+]/, ''),
  },
  {
    id: 'size',
    header: 'Size',
    width: 80,
    secondary: true,
    align: 'end',
    cell: ({ size }) => size !== null && formatSize(size),
  },
  {
    id: 'took',
    header: 'Took',
    width: 76,
    secondary: true,
    align: 'end',
    cell: ({ milliseconds }) => `${milliseconds.toLocaleString('en')} ms`,
  },
];

const keyOf = ({ scanId, number }: ExchangeLine): string => exchangeKey(scanId, number);

export function HttpView({ scanId, address }: ViewProps): ReactNode {
  const styles = useStyles();
  const { scan, open, replace } = useExplorer();
  const exporting = useExport();
  useCaptures();
  const { view, paging } = useRecordList(address, PAGE_ROWS.exchanges);
  const { folder, exchange } = address;
  const filters = filtersIn(address, HTTP_SEARCH);
  const searched = httpFilterOf(filters);
  const filter = { ...searched, folder };
  const tree = useIdeQuery(HttpFoldersQuery, { scanId, filter: searched }, { keepPrevious: true });
  const query = useIdeQuery(HttpExchangesQuery, { scanId, filter, ...paging }, { keepPrevious: true });
  const folders = tree.data?.scan.ide.httpFolders ?? [];
  const { pageInfo, exchanges = [] } = query.data?.scan.ide.httpExchanges ?? {};
  const search = (next: readonly Filter[]): void => open(withFilters(address, next));
  const har = exporting('Export as HAR', scanId, `har?filter=${encodeURIComponent(JSON.stringify(filter))}`);
  const request: Column<ExchangeLine> = {
    id: 'request',
    header: 'Request',
    cell: (line) => <Request {...line} showsHost={!folder} />,
  };
  return (
    <DocumentFrame
      caption={folder ?? (isOfApp(scan) ? 'The requests in uploaded captures' : 'What the scan sent')}
      actions={[
        { ...har, disabled: !pageInfo?.count },
        refreshAction({ refetch: () => [tree.refetch(), query.refetch()] }),
      ]}
      controls={
        <div className={styles.box}>
          <FilterBox area={HTTP_SEARCH} filters={filters} onSearch={search} />
        </div>
      }
    >
      <div className={styles.panes}>
        {folders.length > 0 && (
          <div className={styles.tree}>
            <FolderTree
              folders={folders}
              chosen={folder}
              onChoose={(id) => open({ ...address, folder: id, page: undefined })}
            />
          </div>
        )}
        <div className={styles.list}>
          <RecordPage
            label="List of requests"
            query={query}
            count={pageInfo?.count}
            view={view}
            onClearFilters={filters.length > 0 || folder ? () => open({ view: address.view }) : undefined}
            empty={
              <NoTraffic
                title="No HTTP traffic"
                ofApp="A Full Scan records it on an Android device. Or use the app through a proxy, such as mitmproxy or Charles, and upload its HAR file. A pcap file gives the requests that were not encrypted."
                ofSite="A web scan records each request that it sends. This one has recorded none."
              />
            }
          >
            <RecordTable
              label="Requests"
              columns={[request, ...COLUMNS]}
              items={exchanges}
              view={view}
              keyOf={keyOf}
              selectedKey={exchange}
              linkOf={(line) => explorerPath(scanId, { ...address, exchange: keyOf(line) })}
            />
          </RecordPage>
        </div>
      </div>
      {exchange && (
        <ExchangePane
          scanId={scanId}
          chosen={exchange}
          onClose={() => replace({ ...address, exchange: undefined })}
        />
      )}
    </DocumentFrame>
  );
}
