import { Field, Select } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { PUBLIC_ZONE } from '@/domain/asset';
import { routeOf, SCANNER_STATE_LABELS, type ScannerState, type ScanRoute } from '@/domain/scanner';

interface RouteFieldProps {
  scanners: readonly { id: number; name: string; zone: string; state: ScannerState }[];
  /** What stands for no choice, and what that does. */
  usual: { label: string; hint: string };
  /** What the choice of a zone does. */
  hintFor: (zone: string) => string;
  route: ScanRoute;
  onChange: (route: ScanRoute) => void;
}

const valueOf = ({ zone, scannerId }: ScanRoute): string =>
  zone === undefined ? '' : `${zone} ${scannerId ?? ''}`;

/** Where a scan runs. With no remote scanner there is nothing to choose, and it is left out. */
export function RouteField({ scanners, usual, hintFor, route, onChange }: RouteFieldProps): ReactNode {
  const zones = [...new Set([...scanners.map(({ zone }) => zone), ...(route.zone ? [route.zone] : [])])];
  if (zones.length === 0) return null;
  const inZone = (zone?: string): RouteFieldProps['scanners'] => scanners.filter((one) => one.zone === zone);
  const isUnserved = route.zone !== undefined && !inZone(route.zone).some(({ state }) => state === 'ONLINE');
  return (
    <Field
      label="Scan from"
      hint={route.zone === undefined ? usual.hint : hintFor(route.zone)}
      validationState={isUnserved ? 'warning' : 'none'}
      validationMessage={isUnserved ? 'No scanner of this zone is online.' : undefined}
    >
      <Select
        value={valueOf(route)}
        onChange={(_event, { value }) => {
          const [zone, id] = value.split(' ');
          onChange(routeOf(zone ? { zone, scannerId: Number(id) || undefined } : {}));
        }}
      >
        <option value="">{usual.label}</option>
        {zones.map((zone) => (
          <optgroup key={zone} label={`Network zone ${zone}`}>
            {zone !== PUBLIC_ZONE && <option value={valueOf({ zone })}>Any scanner of {zone}</option>}
            {inZone(zone).map(({ id, name, state }) => (
              <option key={id} value={valueOf({ zone, scannerId: id })}>
                {state === 'ONLINE' ? name : `${name} (${SCANNER_STATE_LABELS[state].toLowerCase()})`}
              </option>
            ))}
          </optgroup>
        ))}
      </Select>
    </Field>
  );
}
