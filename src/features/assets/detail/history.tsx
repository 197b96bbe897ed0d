import { Button } from '@fluentui/react-components';
import { HistoryRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { usePermission } from '@/api/me';
import { useGraphql } from '@/api/use-graphql';
import type { RecordType } from '@/domain/asset-records';
import { counted } from '@/domain/wording';
import { Muted, Row, Section, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { EmptyState, Loaded } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { LocalTable } from '@/ui/table/local-table';
import { PagerIfNeeded } from '@/ui/table/pager';
import { useListView } from '@/ui/table/use-list-view';
import { Wrapped } from '@/ui/table/wrapped';
import { formatDateTime } from '@/ui/time';
import { LiveChip } from '../live-chip';
import { ChangeChip } from './change-chip';
import { HistoryQuery, type Instance, InstanceQuery } from './detail-queries';
import { RecordSections } from './record-sections';

const KINDS: Partial<Record<string, string>> = {
  service: 'Service',
  fingerprint: 'Fingerprint',
  dns: 'DNS record',
  whois: 'Whois',
  geolocation: 'Geolocation',
  screenshot: 'Screenshot',
  permission: 'Permission',
  feature: 'Feature',
  component: 'Component',
  backend: 'Back-end link',
} satisfies Record<RecordType, string>;

const COLUMNS: Column<Instance['changes'][number]>[] = [
  { id: 'status', header: 'Change', width: 116, cell: ({ status }) => <ChangeChip status={status} /> },
  { id: 'kind', header: 'Kind', width: 120, cell: ({ kind }) => KINDS[kind] },
  { id: 'label', header: 'Record', cell: ({ label }) => <Wrapped>{label}</Wrapped> },
];

interface EntryProps {
  assetId: number;
  /** From 1, the latest first. */
  position: number;
  instance: Instance;
}

function AllRecords({ assetId, position, instance }: EntryProps): ReactNode {
  return (
    <Loaded query={useGraphql(InstanceQuery, { assetId, position })}>
      {({ ngAsset }) =>
        ngAsset.historyInstances.instances.map((records) => (
          <RecordSections
            key={position}
            records={records}
            isFirst={instance.isFirst}
            empty={<Muted>No records</Muted>}
          />
        ))
      }
    </Loaded>
  );
}

function Changes({ isFirst, changes }: Instance): ReactNode {
  if (isFirst) return <Muted>The first scan, which saw {counted(changes.length, 'record')}.</Muted>;
  if (changes.length === 0) return <Muted>Nothing was added or removed.</Muted>;
  return <LocalTable label="Changes" columns={COLUMNS} items={changes} pageSize={10} />;
}

function Entry(props: EntryProps): ReactNode {
  const { createdTime, version, live, scanId } = props.instance;
  const seesScans = usePermission('READ');
  const [showsAll, setShowsAll] = useState(false);
  return (
    <Section
      title={formatDateTime(createdTime) + (version ? ` · version ${version}` : '')}
      controls={
        <Row gap={12}>
          <LiveChip live={live} />
          {seesScans && <Link to={`/scan/${scanId}`}>Open the scan</Link>}
          <Button size="small" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Only changes' : 'All records'}
          </Button>
        </Row>
      }
    >
      {showsAll ? <AllRecords {...props} /> : <Changes {...props.instance} />}
    </Section>
  );
}

export function History({ assetId }: { assetId: number }): ReactNode {
  const view = useListView();
  const { page, pageSize } = view;
  return (
    <Loaded query={useGraphql(HistoryQuery, { assetId, page, rows: pageSize })}>
      {({
        ngAsset: {
          historyInstances: { instances, pageInfo },
        },
      }) => (
        <Stack gap={12}>
          {instances.map((instance, index) => (
            <Entry
              key={instance.id}
              assetId={assetId}
              position={(page - 1) * pageSize + index + 1}
              instance={instance}
            />
          ))}
          <PagerIfNeeded view={view} count={pageInfo.count} />
          {pageInfo.count === 0 && (
            <Section>
              <EmptyState title="No history yet" icon={<HistoryRegular />}>
                Each scan adds an entry, with what it found added and removed.
              </EmptyState>
            </Section>
          )}
        </Stack>
      )}
    </Loaded>
  );
}
