import type { ReactNode } from 'react';
import { explorerPath } from '@/domain/explorer-address';
import { Link } from '@/ui/link';
import type { Column, ListView } from '@/ui/table/column';
import { useExplorer } from '../explorer-context';
import { DocumentFrame } from '../frame/document-frame';
import { PAGE_ROWS } from '../page-sizes';
import { RecordPage, RecordSearch, refreshAction } from '../runtime/record-page';
import { useRecordList } from '../runtime/use-record-list';
import { useIdeQuery } from '../use-ide-query';
import type { ViewProps } from '../view';
import { DetailPane, DetailPart } from './detail-pane';
import { exchangeKey } from './exchange-pane';
import { NoTraffic } from './no-traffic';
import { RecordTable } from './record-table';
import { type Endpoint, EndpointsQuery } from './traffic-queries';
import { useCaptures } from './use-captures';
import { useExport } from './use-export';

const ORDERS = ['host', 'path', 'method', 'technology', 'functionName', 'count'] as const;

const hostOf = ({ host, port }: Endpoint): string => (port === 80 || port === 443 ? host : `${host}:${port}`);

const COLUMNS: Column<Endpoint>[] = [
  { id: 'path', header: 'Path', sortable: true, cell: ({ path }) => <span title={path}>{path}</span> },
  { id: 'method', header: 'Method', sortable: true, width: 84, cell: ({ method }) => method },
  { id: 'host', header: 'Host', sortable: true, width: 200, secondary: true, cell: hostOf },
  {
    id: 'technology',
    header: 'Technology',
    sortable: true,
    width: 106,
    secondary: true,
    cell: ({ technology }) => technology.replace('_', '-'),
  },
  {
    id: 'functionName',
    header: 'Function',
    sortable: true,
    width: 140,
    secondary: true,
    cell: ({ functionName }) => functionName,
  },
  {
    id: 'statuses',
    header: 'Statuses',
    width: 110,
    secondary: true,
    cell: ({ statuses }) => statuses.join(', '),
  },
  {
    id: 'count',
    header: 'Calls',
    sortable: true,
    width: 70,
    align: 'end',
    cell: ({ count }) => count.toLocaleString('en'),
  },
];

function EndpointPane({ endpoint, onClose }: { endpoint: Endpoint; onClose: () => void }): ReactNode {
  const { scan } = useExplorer();
  const { id, querySchema, requestSchema, responseSchema, exampleScanId, exampleNumber } = endpoint;
  const example = explorerPath(scan.id, {
    view: 'http',
    exchange: exchangeKey(exampleScanId, exampleNumber),
  });
  const unless = (schema: string | null): string | undefined =>
    schema ? undefined : 'No JSON or form was seen.';
  return (
    <DetailPane
      label="Chosen endpoint"
      title={id}
      controls={<Link to={example}>Show a request</Link>}
      onClose={onClose}
    >
      {querySchema && <DetailPart label="Query schema" text={querySchema} />}
      <DetailPart label="Request schema" text={requestSchema} note={unless(requestSchema)} />
      <DetailPart label="Response schema" text={responseSchema} note={unless(responseSchema)} />
    </DetailPane>
  );
}

export function EndpointsView({ scanId, address }: ViewProps): ReactNode {
  const { replace } = useExplorer();
  const exporting = useExport();
  useCaptures();
  const { view: paged, paging, searches, narrow } = useRecordList(address, PAGE_ROWS.endpoints);
  const orderBy = ORDERS.find((order) => order === address.order) ?? 'host';
  const descending = address.sort === 'desc';
  const view: ListView = {
    ...paged,
    sort: { by: orderBy, descending },
    onSort: (sort) => narrow({ order: sort.by, sort: sort.descending ? 'desc' : undefined }),
  };
  const query = useIdeQuery(
    EndpointsQuery,
    { scanId, searches, orderBy, sort: descending ? 'DESC' : 'ASC', ...paging },
    { keepPrevious: true },
  );
  const { pageInfo, apiEndpoints = [] } = query.data?.scan.ide.apiEndpoints ?? {};
  const chosen = apiEndpoints.find(({ id }) => id === address.endpoint);
  const isEmpty = !pageInfo?.count && searches.length === 0;
  return (
    <DocumentFrame
      caption="Inferred from the HTTP traffic"
      actions={[
        { ...exporting('Export as OpenAPI', scanId, 'openapi'), disabled: isEmpty },
        refreshAction(query),
      ]}
      controls={
        <RecordSearch
          label="Search the endpoints"
          value={address.search}
          onChange={(search) => narrow({ search })}
        />
      }
    >
      <RecordPage
        label="List of endpoints"
        query={query}
        count={pageInfo?.count}
        view={view}
        onClearFilters={searches.length > 0 ? () => narrow({ search: undefined }) : undefined}
        empty={
          <NoTraffic
            title="No API endpoints"
            ofApp="They are inferred from requests that send data or fetch JSON. Use the app through a proxy, and upload its HAR file."
            ofSite="They are inferred from requests that send data or fetch JSON. A Full Web Scan sees those that the pages make, and those of an API description."
          />
        }
      >
        <RecordTable
          label="Endpoints"
          columns={COLUMNS}
          items={apiEndpoints}
          view={view}
          keyOf={({ id }) => id}
          selectedKey={chosen?.id}
          linkOf={({ id }) => explorerPath(scanId, { ...address, endpoint: id })}
        />
      </RecordPage>
      {chosen && (
        <EndpointPane endpoint={chosen} onClose={() => replace({ ...address, endpoint: undefined })} />
      )}
    </DocumentFrame>
  );
}
