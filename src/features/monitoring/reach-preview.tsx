import { DismissRegular, SearchRegular } from '@fluentui/react-icons';
import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { STORE_FACTS } from '@/domain/app-store';
import type { ScanRoute } from '@/domain/scanner';
import { counted } from '@/domain/wording';
import { ActionButton } from '@/ui/action-button';
import { Chip } from '@/ui/chips/chip';
import { Notice } from '@/ui/notice';
import { EmptyState } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';

const ReachQuery = graphql(`
  query MonitorReach(
    $assetIds: [Int!]
    $savedSearchId: Int
    $scanProfile: String
    $zone: String
    $scannerId: Int
    $page: Int
    $numberElements: Int
  ) {
    previewMonitor(
      assetIds: $assetIds
      savedSearchId: $savedSearchId
      scanProfile: $scanProfile
      zone: $zone
      scannerId: $scannerId
      page: $page
      numberElements: $numberElements
    ) {
      pageInfo {
        count
      }
      problem
      plans {
        assetId
        name
        urls
        networks
        options {
          zone
          ports
          credentialNames
        }
        obstacle
        watchedStore
      }
    }
  }
`);

type Plan = ResultOf<typeof ReachQuery>['previewMonitor']['plans'][number];

export type Manner = ScanRoute & { scanProfile: string };
export type Reach = ({ assetIds: number[] } | { savedSearchId: number }) & Manner;

function How({ plan: { urls, networks, options, obstacle, watchedStore } }: { plan: Plan }): ReactNode {
  if (watchedStore)
    return (
      <div style={{ padding: '8px 0', whiteSpace: 'normal' }}>
        {obstacle ? `Nothing: ${obstacle}` : 'Its latest build.'} It asks {STORE_FACTS[watchedStore].inWords}{' '}
        for new versions.
      </div>
    );
  if (obstacle)
    return (
      <div style={{ padding: '8px 0', whiteSpace: 'normal' }}>
        <Chip tone="yellow">Skipped</Chip> {obstacle}
      </div>
    );
  if (networks.length > 0)
    return options.ports ? `Ports ${options.ports}, as in its last scan` : "The profile's ports";
  const [first = 'Its latest build', ...others] = urls;
  return (
    <span title={urls.join('\n')}>
      {others.length > 0 ? `${first} and ${counted(others.length, 'more URL')}` : first}
      {options.credentialNames.length > 0 && `, with ${options.credentialNames.join(', ')}`}
    </span>
  );
}

export function ReachPreview({
  reach,
  onRemove,
}: {
  reach: Reach;
  onRemove?: (assetId: number) => void;
}): ReactNode {
  const view = useListView();
  const query = useGraphql(
    ReachQuery,
    { ...reach, page: view.page, numberElements: view.pageSize },
    { keepPrevious: true },
  );
  const preview = query.data?.previewMonitor;
  const count = preview?.pageInfo.count ?? 0;
  const columns: Column<Plan>[] = [
    {
      id: 'name',
      header: 'Asset',
      cell: ({ name, options: { zone } }) => (
        <>
          {name} {zone && <Chip title="Scanned from this network zone">{zone}</Chip>}
        </>
      ),
    },
    { id: 'how', header: 'A run scans', cell: (plan) => <How plan={plan} /> },
  ];
  if (onRemove)
    columns.push({
      id: 'remove',
      header: 'Remove',
      width: 48,
      unlabelled: true,
      cell: ({ assetId, name }) => (
        <ActionButton
          iconOnly
          size="small"
          action={{ label: `Remove ${name}`, icon: <DismissRegular />, run: () => onRemove(assetId) }}
        />
      ),
    });
  return (
    <>
      {preview?.problem && <Notice type="warning">{preview.problem}</Notice>}
      <DataTable
        label="Assets to scan"
        columns={columns}
        items={preview?.plans}
        count={count > view.pageSize || view.page > 1 ? count : undefined}
        query={query}
        view={view}
        keyOf={({ assetId }) => assetId}
        empty={<EmptyState title="No asset matches now" icon={<SearchRegular />} />}
      />
    </>
  );
}
