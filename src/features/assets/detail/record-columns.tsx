import type { ReactNode } from 'react';
import { assetPath } from '@/domain/asset';
import { Chip } from '@/ui/chips/chip';
import { Muted } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import type { Column } from '@/ui/table/column';
import { Wrapped } from '@/ui/table/wrapped';
import { placeName } from '../map/place-map';
import type { Records } from './detail-queries';

type Columns<List extends Exclude<keyof Records, '__typename'>> = Column<Records[List][number]>[];

function text<Item>(
  header: string,
  read: (item: Item) => string | number | null,
  width?: number,
): Column<Item> {
  return { id: header, header, width, cell: (item) => <Wrapped>{read(item)}</Wrapped> };
}

const secondary = <Item,>(column: Column<Item>): Column<Item> => ({ ...column, secondary: true });

const words = (...parts: (string | null)[]): string => parts.filter(Boolean).join(' ');

export const SERVICE_COLUMNS: Columns<'services'> = [
  text('Port', ({ port }) => port, 76),
  text('Protocol', ({ protocol }) => protocol, 100),
  secondary(text('Address', ({ address }) => address)),
  text('Software', ({ product, version, fingerprints }) =>
    [...new Set([words(product, version), ...fingerprints.map((one) => words(one.name, one.version))])]
      .filter(Boolean)
      .join(', '),
  ),
];

export const FINGERPRINT_COLUMNS: Columns<'fingerprints'> = [
  text('Name', ({ name }) => name, 140),
  text('Version', ({ version }) => version, 100),
  secondary(text('Kind', ({ fingerprintType }) => fingerprintType, 110)),
  text('Detail', ({ detail }) => detail),
];

export const DNS_COLUMNS: Columns<'dnsRecords'> = [
  text('Record', ({ record }) => record, 90),
  text('Value', ({ value }) => value),
];

export const WHOIS_COLUMNS: Columns<'whoisRecords'> = [
  text('Organisation', ({ org }) => org),
  text('Address', ({ address }) => address),
  text('Email', ({ email }) => email),
];

function noted(name: string, notes: (string | null)[]): ReactNode {
  return (
    <Wrapped>
      {name}
      {notes.map((note, index) => (
        <div key={index} style={{ fontWeight: 'normal' }}>
          <Muted>{note}</Muted>
        </div>
      ))}
    </Wrapped>
  );
}

export const PERMISSION_COLUMNS: Columns<'permissions'> = [
  { id: 'name', header: 'Permission', cell: ({ name, usageDescription }) => noted(name, [usageDescription]) },
];

export const FEATURE_COLUMNS: Columns<'features'> = [text('Feature', ({ name }) => name)];

export const COMPONENT_COLUMNS: Columns<'components'> = [
  {
    id: 'name',
    header: 'Name and intent filters',
    cell: ({ name, intentFilters }) =>
      noted(
        name,
        intentFilters.map(({ action, category }) => [...action, ...category].join(', ')),
      ),
  },
  secondary(text('Kind', ({ kind }) => kind, 90)),
  {
    id: 'exported',
    header: 'Reach',
    width: 100,
    cell: ({ exported }) => (exported ? <Chip tone="blue">Exported</Chip> : <Muted>Private</Muted>),
  },
];

export const BACKEND_COLUMNS: Columns<'backendLinks'> = [
  {
    id: 'address',
    header: 'Host, port and path',
    cell: ({ host, port, path, asset }) => (
      <Wrapped>
        {asset ? <Link to={assetPath(asset)}>{host}</Link> : host}
        {port && <Muted>:{port}</Muted>}
        {path}
      </Wrapped>
    ),
  },
  {
    id: 'owner',
    header: 'Owner and place',
    width: 152,
    cell: ({ asset }) =>
      asset ? (
        [asset.owner?.name ?? 'No owner', ...asset.geolocations.map(placeName)].join(' · ')
      ) : (
        <Muted>Not in the inventory</Muted>
      ),
  },
];
