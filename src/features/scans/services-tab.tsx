import { SearchBox } from '@fluentui/react-components';
import { ServerRegular } from '@fluentui/react-icons';
import type { ResultOf } from 'gql.tada';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { assetPath } from '@/domain/asset';
import { Muted, Row, Stack } from '@/ui/detail-frame';
import { EmptyState } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';

const ServicesQuery = graphql(`
  query ScanServices($scanId: Int!, $search: String, $page: Int, $numberElements: Int) {
    scan(scanId: $scanId) {
      services(search: $search, page: $page, numberElements: $numberElements) {
        pageInfo {
          count
        }
        services {
          assetId
          host
          address
          port
          protocol
          product
          version
        }
      }
    }
  }
`);

const COLUMNS: Column<ResultOf<typeof ServicesQuery>['scan']['services']['services'][number]>[] = [
  {
    id: 'host',
    header: 'Host',
    cell: ({ host, address }) => (
      <span title={host}>
        {host} {address !== host && <Muted>{address}</Muted>}
      </span>
    ),
  },
  { id: 'port', header: 'Port', width: 76, cell: ({ port }) => port },
  { id: 'protocol', header: 'Protocol', width: 110, cell: ({ protocol }) => protocol },
  {
    id: 'software',
    header: 'Software',
    secondary: true,
    cell: ({ product, version }) => (
      <>
        {product} <Muted>{version}</Muted>
      </>
    ),
  },
];

export function ServicesTab({ scanId }: { scanId: number }): ReactNode {
  const [search, setSearch] = useState('');
  const view = useListView(undefined, 25);
  const query = useGraphql(
    ServicesQuery,
    { scanId, search, page: view.page, numberElements: view.pageSize },
    { keepPrevious: true },
  );
  const narrow = (text: string): void => {
    setSearch(text);
    view.onPaging({ page: 1, pageSize: view.pageSize });
  };
  const page = query.data?.scan.services;
  return (
    <Stack gap={10}>
      <Row>
        <SearchBox
          aria-label="Filter services"
          placeholder="Filter services"
          value={search}
          onChange={(_event, { value }) => narrow(value)}
        />
      </Row>
      <DataTable
        label="Services"
        columns={COLUMNS}
        items={page?.services}
        count={page?.pageInfo.count}
        query={query}
        view={view}
        keyOf={({ host, address, port, protocol }) => `${host} ${address} ${port} ${protocol}`}
        linkOf={({ assetId }) => assetPath({ id: assetId })}
        onClearFilters={search ? () => narrow('') : undefined}
        empty={
          <EmptyState title="No open port was found" icon={<ServerRegular />}>
            That holds only for the ports that the scan tried.
          </EmptyState>
        }
      />
    </Stack>
  );
}
