import { Field } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useScannerChoices } from '@/api/scanner-choices';
import { useGraphql } from '@/api/use-graphql';
import { DEVICE_LIMITS, isUsable } from '@/domain/device';
import type { ScanRoute } from '@/domain/scanner';
import { DeviceChip } from '@/ui/chips/device-chip';
import { Muted, Row, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Loaded } from '@/ui/states';
import { TextField } from './remote-form';
import type { CredentialField } from './web-scan-form';

const DevicesQuery = graphql(`
  query ScanDevices {
    androidDevices {
      problem
      devices {
        state
        model
        release
      }
    }
  }
`);

export interface RunSettings {
  hosts: string;
  credentialIds: number[];
}

interface DeviceFieldsProps {
  route: ScanRoute;
  value: RunSettings;
  onChange: (value: RunSettings) => void;
  credentialField: CredentialField;
}

function DeviceStates(): ReactNode {
  const query = useGraphql(DevicesQuery, {}, { poll: 10_000 });
  return (
    <Loaded query={query}>
      {({ androidDevices: { problem, devices } }) => (
        <Stack gap={4}>
          {devices.map(({ state, model, release }, index) => (
            <Row key={index}>
              {[model ?? 'A device', release && `Android ${release}`].filter(Boolean).join(', ')}
              <DeviceChip state={state} />
            </Row>
          ))}
          <Muted>
            {devices.some(isUsable)
              ? 'The scan takes the first that is free, installs the app, and removes it afterwards.'
              : `${problem ?? 'This server has none that it can use.'} Without one, the app is only read.`}{' '}
            <Link appearance="inline" to="/docs/devices">
              About devices
            </Link>
          </Muted>
        </Stack>
      )}
    </Loaded>
  );
}

function ScannerDevices({ route: { zone, scannerId } }: { route: ScanRoute }): ReactNode {
  const chosen = useScannerChoices().filter((one) => one.zone === zone && one.id === (scannerId ?? one.id));
  return (
    <Stack gap={4}>
      {chosen.map(({ id, name, health }) => (
        <span key={id}>
          {name}: {health?.devices.join('; ') || 'none'}
        </span>
      ))}
      <Muted>On a scanner without one, the app is only read.</Muted>
    </Stack>
  );
}

/** What the Full Scan of an Android app needs to run it. */
export function DeviceFields({
  route,
  value,
  onChange,
  credentialField: Credentials,
}: DeviceFieldsProps): ReactNode {
  return (
    <>
      <Field label="Android devices">
        {route.zone === undefined ? <DeviceStates /> : <ScannerDevices route={route} />}
      </Field>
      <TextField
        value={value.hosts}
        onChange={(hosts) => onChange({ ...value, hosts })}
        label="Hosts that the app may reach"
        hint={`On a device. One on each line, up to ${DEVICE_LIMITS.hosts}. The scan's proxy refuses any other. By naming one, you state that you are authorised to test it.`}
        placeholder="api.staging.example.com"
        rows={2}
      />
      <Credentials
        value={value.credentialIds}
        onChange={(credentialIds) => onChange({ ...value, credentialIds })}
      />
    </>
  );
}
