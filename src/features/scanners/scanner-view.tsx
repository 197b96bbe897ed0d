import { RadarRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { ASSETS_PATH } from '@/domain/asset';
import { pathWithQuery } from '@/domain/portal-path';
import { Chip } from '@/ui/chips/chip';
import { ProgressBadge } from '@/ui/chips/progress-badge';
import { DetailFrame, Properties, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { EmptyState } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { formatDateTime, RelativeTime } from '@/ui/time';
import { StartCommand } from './key-dialog';
import { MachineSection } from './machine-section';
import { type Scanner, SCANNERS_CRUMB } from './queries';
import { StateChip } from './state-chip';
import { useScannerActions } from './use-scanner-actions';

type Attempt = Scanner['attempts'][number];

function outcomeOf({ scan, isRunning, isCutOff, setback }: Attempt): ReactNode {
  if (isRunning) return <Chip tone="blue">Running, {Math.floor((scan?.job?.progress ?? 0) * 100)}%</Chip>;
  if (!isCutOff) return scan && <ProgressBadge progress={scan.progress} />;
  return (
    <Chip tone="orange" title={setback ?? 'The scan had to start over.'}>
      Cut off
    </Chip>
  );
}

const COLUMNS: Column<Attempt>[] = [
  { id: 'scan', header: 'Scan', cell: ({ scan }) => scan?.title },
  { id: 'profile', header: 'Profile', width: 156, secondary: true, cell: ({ scan }) => scan?.scanProfile },
  { id: 'outcome', header: 'State', width: 140, cell: outcomeOf },
  {
    id: 'claimed',
    header: 'Claimed',
    width: 124,
    secondary: true,
    cell: ({ claimTime }) => <RelativeTime time={claimTime} />,
  },
];

function Details({ scanner }: { scanner: Scanner }): ReactNode {
  const { zone, lastSeenTime, revokedTime } = scanner;
  return (
    <Section title="Details">
      <Properties
        values={{
          'Network zone': (
            <Link to={pathWithQuery(ASSETS_PATH, [{ name: 'zone', value: zone }])}>{zone}</Link>
          ),
          'Last seen': lastSeenTime ? <RelativeTime time={lastSeenTime} /> : 'Never',
          Version: scanner.version,
          Key: <code>{scanner.keyPrefix}…</code>,
          Added: formatDateTime(scanner.createdTime),
          Revoked: revokedTime && formatDateTime(revokedTime),
        }}
      />
    </Section>
  );
}

export function ScannerView({ scanner }: { scanner: Scanner }): ReactNode {
  const { actionsOf, dialog } = useScannerActions();
  return (
    <>
      <PageHeader
        title={scanner.name}
        trail={[SCANNERS_CRUMB]}
        chips={<StateChip state={scanner.state} />}
        actions={actionsOf(scanner)}
      />
      <DetailFrame
        aside={
          <>
            <Details scanner={scanner} />
            <MachineSection scanner={scanner} />
          </>
        }
      >
        {scanner.versionProblem && <Notice type="warning">{scanner.versionProblem}</Notice>}
        {scanner.state === 'NEVER_SEEN' && (
          <Section title="It has not connected yet">
            <span>
              Start it with the key that was shown when it was added. If that is lost, rotate the key.
            </span>
            <StartCommand />
          </Section>
        )}
        <Section title="Current and recent scans" bare>
          <DataTable
            label="Scans of this scanner"
            columns={COLUMNS}
            items={scanner.attempts}
            keyOf={({ scan, attempt }) => `${scan?.id} ${attempt}`}
            linkOf={({ scan }) => `/scan/${scan?.id}`}
            empty={
              <EmptyState title="It has run no scan yet" icon={<RadarRegular />}>
                Choose it, or its zone, under “Scan from” in a new scan or a monitor.
              </EmptyState>
            }
          />
        </Section>
      </DetailFrame>
      {dialog}
    </>
  );
}
