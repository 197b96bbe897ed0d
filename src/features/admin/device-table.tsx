import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import type { DeviceState } from '@/domain/device';
import { DeviceChip } from '@/ui/chips/device-chip';
import { Muted, Section, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { EmptyState, Loaded } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { LocalTable } from '@/ui/table/local-table';

const DevicesQuery = graphql(`
  query AdminDevices {
    serverDevices {
      isOn
      address
      problem
      devices {
        serial
        state
        model
        release
        isRooted
      }
    }
  }
`);

type Device = ResultOf<typeof DevicesQuery>['serverDevices']['devices'][number];

const ADVICE: Partial<Record<DeviceState, string>> = {
  UNAUTHORISED: 'Allow debugging on its screen',
  OFFLINE: 'Wait for it to start, or plug it in again',
  TOO_OLD: 'Scans pass it over',
};

function noteOf({ state, isRooted }: Device): string {
  return ADVICE[state] ?? (isRooted ? "Can be given a scan's certificate" : 'No root, so HTTPS stays unread');
}

const COLUMNS: Column<Device>[] = [
  { id: 'serial', header: 'Serial number', cell: ({ serial }) => serial },
  { id: 'state', header: 'State', width: 170, cell: ({ state }) => <DeviceChip state={state} /> },
  { id: 'model', header: 'Model', secondary: true, cell: ({ model }) => model },
  { id: 'release', header: 'Android', width: 80, secondary: true, cell: ({ release }) => release },
  { id: 'note', header: 'Note', secondary: true, cell: (device) => <Muted>{noteOf(device)}</Muted> },
];

const MANUAL = (
  <Link appearance="inline" to="/docs/devices">
    How to set one up
  </Link>
);

export function DeviceTable(): ReactNode {
  const query = useGraphql(DevicesQuery, {}, { poll: 5000 });
  return (
    <Loaded query={query}>
      {({ serverDevices: { isOn, address, problem, devices } }) =>
        isOn ? (
          <Stack gap={12}>
            <Muted>
              The adb server is at <code>{address}</code>.
            </Muted>
            {problem ? (
              <Notice type="error">{problem} Until it answers, Full Scans only read apps.</Notice>
            ) : (
              <LocalTable
                label="Devices"
                columns={COLUMNS}
                items={devices}
                pageSize={20}
                empty={
                  <EmptyState title="No devices">Plug one in, or start an emulator. {MANUAL}</EmptyState>
                }
              />
            )}
          </Stack>
        ) : (
          <Section>
            <EmptyState title="Devices are off">
              Start the server with <code>--adb 127.0.0.1:5037</code>, and Full Scans will also run Android
              apps. {MANUAL}
            </EmptyState>
          </Section>
        )
      }
    </Loaded>
  );
}
