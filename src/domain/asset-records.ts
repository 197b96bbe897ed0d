// What is known of an asset, as a flat list of records, and how one scan changes that list.
import type { AssetRef } from './asset';
import { backendLinksOf, describeLink, type BackendLink } from './backend-links';
import type {
  AppComponent,
  DnsRecord,
  Fingerprint,
  Geolocation,
  Observation,
  Screenshot,
  Service,
  WhoisRecord,
} from './observation';

export interface RecordData {
  service: Service;
  fingerprint: Fingerprint;
  dns: DnsRecord;
  whois: WhoisRecord;
  geolocation: Geolocation;
  screenshot: Screenshot;
  permission: { name: string; usageDescription?: string };
  feature: { name: string };
  component: AppComponent;
  backend: BackendLink;
}
export type RecordType = keyof RecordData;

export const HISTORY_STATUSES = ['ADDED', 'REMOVED', 'NO_CHANGE'] as const;
export type HistoryStatus = (typeof HISTORY_STATUSES)[number];

type Seen<Type extends RecordType = RecordType> = { [T in Type]: { type: T; data: RecordData[T] } }[Type];

export type AssetRecord<Type extends RecordType = RecordType> = Seen<Type> & {
  /** Against the instance before. */
  historyStatus: HistoryStatus;
  /** ISO 8601. */
  createdTime: string;
  modifiedTime: string;
  /** For a fingerprint: the kind of scan that saw it last. */
  seenBy?: string;
};

const words = (...parts: (string | number | false | undefined)[]): string => parts.filter(Boolean).join(' ');

const LABELS: { [Type in RecordType]: (data: RecordData[Type]) => string } = {
  service: ({ port, protocol, address, host }) =>
    words(`${port}/${protocol}`, address && address !== host && `on ${address}`),
  fingerprint: ({ name, version }) => words(name, version),
  dns: ({ record, value }) => words(record, value),
  whois: ({ org, address, email }) => words(org, address, email),
  geolocation: ({ city, country, latitude, longitude }) => words(city, country) || `${latitude},${longitude}`,
  screenshot: ({ url }) => url,
  permission: ({ name }) => name,
  feature: ({ name }) => name,
  component: ({ kind, name, exported }) => words(exported && 'exported', kind, name),
  backend: describeLink,
};

/** One line, which is also what tells a record from others of its type. */
export function describeRecord<Type extends RecordType>({ type, data }: Seen<Type>): string {
  return LABELS[type](data);
}

export function recordsOfType<Type extends RecordType>(
  records: readonly AssetRecord[],
  type: Type,
): AssetRecord<Type>[] {
  return records.filter((record) => record.type === type) as AssetRecord<Type>[];
}

function listsOf({ app, ...host }: Observation): { [Type in RecordType]: RecordData[Type][] | undefined } {
  return {
    service: host.services,
    fingerprint: host.fingerprints ?? app?.frameworks.map((name) => ({ name, type: 'framework' })),
    dns: host.dnsRecords,
    whois: host.whois,
    geolocation: host.geolocations,
    screenshot: host.screenshots,
    permission: app?.permissions.map((name) => ({ name, usageDescription: app.usageDescriptions?.[name] })),
    feature: app?.features.map((name) => ({ name })),
    component: app?.components,
    backend: app && backendLinksOf(app),
  };
}

/** Stored JSON comes back with its keys in another order. */
const canonical = (data: object): string =>
  JSON.stringify(data, (_key, value: unknown) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value as object).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/** `seenBy` names the kind of scan. Kinds differ in what software they can recognise. */
type Look = Observation & { seenBy?: string };

/** Says whether a look would have seen a record, had it still been there. */
function reachOf(look: Look): (record: AssetRecord) => boolean {
  const { ports, portRanges, seenBy, fingerprints = [] } = look;
  const lists = listsOf(look);
  const runs = portRanges?.split(',').map((run) => run.split('-').map(Number)) ?? [];
  const tried = (port: number): boolean =>
    !ports || ports.includes(port) || runs.some(([first = 0, last = first]) => port >= first && port <= last);
  return (record) => {
    const port = 'port' in record.data ? record.data.port : undefined;
    if (!lists[record.type] || (port && !tried(port))) return false;
    if (look.app?.unread && (record.type === 'backend' || record.type === 'fingerprint')) return false;
    if (record.type !== 'fingerprint' || (record.seenBy ?? seenBy) === seenBy) return true;
    const closed = port && look.services?.every((service) => service.port !== port);
    return closed || fingerprints.some(({ name, version }) => version && name === record.data.name);
  };
}

/** A version that the look did not ask for stays as it was, while the product is the same. */
function withKnownVersions(look: Look, before: readonly AssetRecord[]): Look {
  if (!look.services?.some(({ versionUnasked }) => versionUnasked)) return look;
  const known = recordsOfType(before, 'service').filter(({ historyStatus }) => historyStatus !== 'REMOVED');
  const services = look.services.map(({ versionUnasked, ...now }): Service => {
    const isSame = ({ data }: AssetRecord<'service'>): boolean =>
      data.address === now.address && data.port === now.port && data.product === now.product;
    const version = versionUnasked && known.find(isSame)?.data.version;
    return version ? { ...now, version } : now;
  });
  const fingerprints = look.fingerprints?.map((one) => {
    const version =
      one.version ?? services.find(({ port, product }) => port === one.port && product === one.name)?.version;
    if (!version || one.version) return one;
    // The detail says whose build it is.
    const { detail } =
      recordsOfType(before, 'fingerprint').find(
        ({ data }) => data.name === one.name && data.version === version,
      )?.data ?? one;
    return { ...one, version, ...(detail && { detail }) };
  });
  return { ...look, services, fingerprints };
}

/** The records after an observation. What the scan did not look for is carried over, and never counts as removed. */
export function recordsAfter(before: readonly AssetRecord[], look: Look, time: Date): AssetRecord[] {
  const observation = withKnownVersions(look, before);
  const now = time.toISOString();
  const lists = listsOf(observation);
  const keyOf = (record: Seen): string => `${record.type} ${describeRecord(record)}`;
  const known = new Map(
    before
      .filter(({ historyStatus }) => historyStatus !== 'REMOVED')
      .map((record) => [keyOf(record), record]),
  );
  const after = new Map<string, AssetRecord>();
  for (const [type, list = []] of Object.entries(lists)) {
    for (const seen of list.map((data) => ({ type, data }) as Seen)) {
      const earlier = known.get(keyOf(seen));
      after.set(keyOf(seen), {
        ...seen,
        ...(type === 'fingerprint' && observation.seenBy && { seenBy: observation.seenBy }),
        historyStatus: earlier ? 'NO_CHANGE' : 'ADDED',
        createdTime: earlier?.createdTime ?? now,
        modifiedTime:
          earlier && canonical(earlier.data) === canonical(seen.data) ? earlier.modifiedTime : now,
      });
    }
  }
  const lookedFor = reachOf(observation);
  const called = new Set(observation.app?.hosts);
  for (const [key, record] of known) {
    // A host that was known without its paths is not gone for now having some.
    if (record.type === 'backend' && !record.data.path && called.has(record.data.host)) continue;
    if (!after.has(key))
      after.set(key, { ...record, historyStatus: lookedFor(record) ? 'REMOVED' : 'NO_CHANGE' });
  }
  return [...after.values()];
}

/** The start page of each site that is known on a host, or else the one that it most likely has. */
export function sitesOf(
  { kind, key }: Pick<AssetRef, 'kind' | 'key'>,
  services: readonly Pick<Service, 'protocol' | 'port'>[],
): string[] {
  const host = kind === 'ipv6' ? `[${key}]` : key;
  const sites = services
    .filter(({ protocol }) => /^https?$/.test(protocol))
    .map(
      ({ protocol, port }) =>
        `${protocol}://${host}${port === (protocol === 'http' ? 80 : 443) ? '' : `:${port}`}/`,
    );
  return sites.length > 0 ? [...new Set(sites)] : [`https://${host}/`];
}
