import { AddRegular, RouterRegular } from '@fluentui/react-icons';
import type { ResultOf } from 'gql.tada';
import { type ReactNode, useState } from 'react';
import { useGraphql } from '@/api/use-graphql';
import { scannerPath } from '@/domain/scanner';
import { counted } from '@/domain/wording';
import type { Action } from '@/ui/action';
import { Chip } from '@/ui/chips/chip';
import { Muted } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { PageHeader } from '@/ui/page-header';
import { EmptyState } from '@/ui/states';
import { actionsColumn } from '@/ui/table/actions-column';
import type { Column, ListView } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { RelativeTime } from '@/ui/time';
import { NewScannerDialog } from './new-scanner-dialog';
import { POLL_MS, ScannersQuery } from './queries';
import { StateChip } from './state-chip';
import { useScannerActions } from './use-scanner-actions';

type Listed = ResultOf<typeof ScannersQuery>['scanners']['scanners'][number];

function workOf({ state, attempts }: Listed): ReactNode {
  const running = attempts.filter(({ isRunning }) => isRunning).length;
  return running > 0 ? counted(running, 'scan') : state === 'ONLINE' && <Muted>Nothing</Muted>;
}

const COLUMNS: Column<Listed>[] = [
  { id: 'name', header: 'Name', cell: ({ name }) => name },
  { id: 'zone', header: 'Network zone', secondary: true, cell: ({ zone }) => zone },
  { id: 'state', header: 'State', width: 140, cell: ({ state }) => <StateChip state={state} /> },
  { id: 'work', header: 'Running', width: 100, secondary: true, cell: workOf },
  { id: 'host', header: 'Host', secondary: true, cell: ({ health }) => health?.host },
  {
    id: 'ranges',
    header: 'Allowed ranges',
    secondary: true,
    cell: ({ health }) => health?.allowedRanges.join(', '),
  },
  { id: 'version', header: 'Version', width: 90, secondary: true, cell: ({ version }) => version },
  {
    id: 'seen',
    header: 'Last seen',
    width: 124,
    secondary: true,
    cell: ({ lastSeenTime }) => (lastSeenTime ? <RelativeTime time={lastSeenTime} /> : <Muted>Never</Muted>),
  },
];

export function ScannerList({ view }: { view: ListView }): ReactNode {
  const [adding, setAdding] = useState(false);
  const query = useGraphql(
    ScannersQuery,
    { page: view.page, numberElements: view.pageSize },
    { keepPrevious: true, poll: POLL_MS },
  );
  const { actionsOf, dialog } = useScannerActions();
  const add: Action = {
    label: 'New scanner',
    icon: <AddRegular />,
    shortcut: 'c',
    permission: 'ADMIN',
    primary: true,
    run: () => setAdding(true),
  };
  return (
    <>
      <PageHeader
        title="Scanners"
        chips={<Chip tone="teal">alpha</Chip>}
        description={
          <>
            A remote scanner runs scans inside a network that this server cannot reach.{' '}
            <Link appearance="inline" to="/docs/scanners">
              How it works
            </Link>
          </>
        }
        actions={[add]}
      />
      <DataTable
        label="Scanners"
        columns={[...COLUMNS, actionsColumn<Listed>(({ name }) => name, actionsOf)]}
        items={query.data?.scanners.scanners}
        count={query.data?.scanners.pageInfo.count}
        query={query}
        view={view}
        keyOf={({ id }) => id}
        linkOf={({ id }) => scannerPath(id)}
        empty={
          <EmptyState title="No remote scanners yet" icon={<RouterRegular />} action={add}>
            An admin adds one here, and runs one command in the private network. It connects outward, so no
            port has to be opened.
          </EmptyState>
        }
      />
      {adding && <NewScannerDialog onClose={() => setAdding(false)} />}
      {dialog}
    </>
  );
}
