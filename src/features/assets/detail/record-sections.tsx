import type { ReactNode } from 'react';
import type { HistoryStatus } from '@/domain/asset-records';
import { Muted, Properties, Row, Section, Stack } from '@/ui/detail-frame';
import type { Column } from '@/ui/table/column';
import { LocalTable } from '@/ui/table/local-table';
import { TextImage } from '@/ui/text/text-image';
import { formatDate } from '@/ui/time';
import { PlaceMap } from '../map/place-map';
import { Certificates } from './certificates';
import { ChangeChip } from './change-chip';
import type { Records } from './detail-queries';
import * as columns from './record-columns';

interface RecordSectionsProps {
  records: Records;
  /** Everything is new to a first scan, so nothing is marked as added. */
  isFirst: boolean;
  empty: ReactNode;
}

/** What scans saw. A kind of record that the asset has none of is left out. */
export function RecordSections({ records, isFirst, empty }: RecordSectionsProps): ReactNode {
  const {
    services,
    geolocations,
    screenshots,
    components,
    fingerprints,
    dnsRecords,
    whoisRecords,
    permissions,
    features,
    backendLinks,
  } = records;
  const lists = [
    services,
    geolocations,
    screenshots,
    components,
    fingerprints,
    dnsRecords,
    whoisRecords,
    permissions,
    features,
    backendLinks,
  ];
  if (lists.every(({ length }) => length === 0)) return <Section>{empty}</Section>;

  const mark = (status: HistoryStatus): ReactNode =>
    !isFirst && status !== 'NO_CHANGE' && <ChangeChip status={status} />;
  const table = <Item extends { historyStatus: HistoryStatus; createdTime: string }>(
    title: string,
    own: Column<Item>[],
    items: Item[],
  ): ReactNode => {
    const seen: Column<Item> = {
      id: 'seen',
      header: 'First seen',
      width: 122,
      secondary: true,
      cell: ({ historyStatus, createdTime }) =>
        mark(historyStatus) || <Muted>{formatDate(createdTime)}</Muted>,
    };
    return (
      items.length > 0 && (
        <Section bare title={`${title} (${items.length.toLocaleString('en')})`}>
          <LocalTable label={title} columns={[...own, seen]} items={items} pageSize={10} />
        </Section>
      )
    );
  };
  return (
    <Stack gap={20}>
      {table(
        'Services',
        columns.SERVICE_COLUMNS,
        services.toSorted((a, b) => a.port - b.port),
      )}
      <Certificates services={services} />
      {table('Back-end links', columns.BACKEND_COLUMNS, backendLinks)}
      {table('Fingerprints', columns.FINGERPRINT_COLUMNS, fingerprints)}
      {table('DNS records', columns.DNS_COLUMNS, dnsRecords)}
      {table('Whois', columns.WHOIS_COLUMNS, whoisRecords)}
      {table('Permissions', columns.PERMISSION_COLUMNS, permissions)}
      {table(
        'Components',
        columns.COMPONENT_COLUMNS,
        components.toSorted((a, b) => Number(b.exported) - Number(a.exported)),
      )}
      {table('Features', columns.FEATURE_COLUMNS, features)}
      {geolocations.map((place, index) => (
        <Section key={index} title="Geolocation" controls={mark(place.historyStatus)}>
          <PlaceMap place={place} height={180} zoom={3} />
          <Properties
            values={{
              City: [place.zipCode, place.city].filter(Boolean).join(' '),
              District: place.district,
              Region: place.regionName,
              Country: place.country,
              Continent: place.continent,
              'Time zone': place.timezone,
              Coordinates: place.latitude !== null && `${place.latitude}, ${place.longitude}`,
            }}
          />
        </Section>
      ))}
      {screenshots.length > 0 && (
        <Section title={`Screenshots (${screenshots.length})`}>
          <Row gap={16}>
            {screenshots.map(({ url, image, historyStatus }) => (
              <figure key={url} style={{ width: 'min(320px, 100%)', margin: 0, overflowWrap: 'anywhere' }}>
                <TextImage source={image} description={`Screenshot of ${url}`} />
                <figcaption>
                  <Muted>{url}</Muted> {mark(historyStatus)}
                </figcaption>
              </figure>
            ))}
          </Row>
        </Section>
      )}
    </Stack>
  );
}
