import { ASSET_KIND_LABELS, NODE_TYPE_LABELS } from './asset';
import {
  choicesOf,
  dateOf,
  optionsOf,
  valuesOf,
  type Filter,
  type FilterField,
  type FilterOption,
} from './filter';
import { OWNERSHIP_LABELS, OWNERSHIP_TYPES, type OwnershipType } from './ownership';

type Optional<Fields> = { [Name in keyof Fields]?: Fields[Name] | null };
type ServiceFilter = Optional<{ port: number; protocol: string }>;

/** A search for assets, as the API takes it. `queryOfFilter` says what each part means. */
export type AssetFilter<Time = Date | string> = Optional<{
  searches: string[];
  excludeSearches: string[];
  searchQuery: string;
  assetIds: number[];
  assets: { assetId: number }[];
  assetKeys: string[];
  assetTypes: string[];
  nodeTypes: string[];
  excludeAssetTypes: string[];
  assetsStatus: 'LIVE' | 'DEAD' | 'ALL';
  ownerIds: number[];
  ownerNames: string[];
  excludeOwnerNames: string[];
  ownershipTypes: OwnershipType[];
  excludeOwnershipTypes: OwnershipType[];
  assetLocationIds: number[];
  locationNames: string[];
  excludeLocationNames: string[];
  zones: string[];
  excludeZones: string[];
  tagKeys: string[];
  tagValues: string[];
  excludeTagKeys: string[];
  excludeTagValues: string[];
  services: ServiceFilter[];
  excludeServices: ServiceFilter[];
  whoisRecords: Optional<{ org: string; address: string; email: string }>[];
  dnsRecords: Optional<{ record: string; value: string }>[];
  fingerprints: Optional<{ name: string; version: string; detail: string }>[];
  certificateSerial: string;
  certificateIssuer: string;
  certificateSubject: string;
  createdAfter: Time;
  createdBefore: Time;
  lastSeenAfter: Time;
  lastSeenBefore: Time;
  dnsRecordModifiedAfter: Time;
  dnsRecordModifiedBefore: Time;
  fingerprintModifiedAfter: Time;
  fingerprintModifiedBefore: Time;
  certificateValidityAfter: Time;
  certificateValidityBefore: Time;
}>;

export const ASSETS_SEARCH = 'AssetsSearch';

/** The tag whose value is text in the advanced query language. */
export const ADVANCED_QUERY = 'query';

const text = (name: string, label: string): FilterField => ({ name, label, type: 'string' });
const date = (name: string, label: string): FilterField => ({ name, label, type: 'date' });
const single = (name: string, label: string): FilterField => ({ name, label, type: 'single-select' });
const several = (name: string, label: string, options?: FilterOption[]): FilterField => ({
  name,
  label,
  type: 'multi-select',
  excludable: true,
  options,
});

export const ASSET_FILTER_FIELDS: readonly FilterField[] = [
  { ...text('search', 'Search'), excludable: true },
  { ...single(ADVANCED_QUERY, 'Advanced query'), verbatim: true },
  several(
    'type',
    'Asset type',
    optionsOf({ ...ASSET_KIND_LABELS, subdomain: 'Subdomain', ip: 'IP', ...NODE_TYPE_LABELS }),
  ),
  several('node', 'Node type', optionsOf(NODE_TYPE_LABELS)),
  text('asset', 'Asset'),
  { ...single('assets.status', 'Status'), options: optionsOf({ live: 'Live Assets', dead: 'Dead Assets' }) },
  several('zone', 'Network zone'),
  date('createdAfter', 'Created after'),
  date('createdBefore', 'Created before'),
  date('lastSeenAfter', 'Last seen after'),
  date('lastSeenBefore', 'Last seen before'),
  several('ownership', 'Ownership type', optionsOf(OWNERSHIP_LABELS)),
  several('owner', 'Owner'),
  several('location', 'Location'),
  several('tag', 'Tag name'),
  several('value', 'Tag value'),
  text('whois.address', 'Whois address'),
  text('whois.email', 'Whois email'),
  text('whois.org', 'Whois organisation'),
  several('service.port', 'Port'),
  several('service.protocol', 'Protocol'),
  single('certificate.issuer', 'Issuer'),
  single('certificate.subject', 'Subject'),
  single('certificate.serial', 'Serial'),
  date('certificate.validAfter', 'Valid after'),
  date('certificate.validBefore', 'Valid before'),
  { name: 'dns.record', label: 'DNS record', type: 'multi-select' },
  text('dns.value', 'DNS value'),
  date('dns.modifiedAfter', 'DNS modified after'),
  date('dns.modifiedBefore', 'DNS modified before'),
  { name: 'fingerprint.name', label: 'Fingerprint name', type: 'multi-select' },
  text('fingerprint.version', 'Fingerprint version'),
  text('fingerprint.detail', 'Fingerprint detail'),
  date('fingerprint.modifiedAfter', 'Fingerprint modified after'),
  date('fingerprint.modifiedBefore', 'Fingerprint modified before'),
];

/** Turns the tags of the search box, or of a saved search, into the API's filter. */
export function assetFilterOf(filters: readonly Filter[], now: Date): AssetFilter<string> {
  const values = (name: string): string[] => valuesOf(filters, name);
  const day = (name: string): string | undefined => dateOf(filters, name, now);
  /** Every way to pick one value for each part that has any. */
  const records = <Part extends string>(prefix: string, ...parts: Part[]): Partial<Record<Part, string>>[] =>
    parts
      .filter((part) => values(`${prefix}.${part}`).length > 0)
      .reduce<Partial<Record<Part, string>>[]>(
        (chosen, part) =>
          chosen.flatMap((one) => values(`${prefix}.${part}`).map((value) => ({ ...one, [part]: value }))),
        [{}],
      )
      .filter((record) => Object.keys(record).length > 0);
  // No service has port -1, so a port that is no number matches nothing.
  const service = ({ port, protocol }: { port?: string; protocol?: string }): ServiceFilter => ({
    protocol,
    port: port === undefined ? undefined : /^\d{1,5}$/.test(port) ? Number(port) : -1,
  });
  const filter: AssetFilter<string> = {
    searches: values('search'),
    excludeSearches: values('!search'),
    searchQuery: values(ADVANCED_QUERY).at(-1),
    assetKeys: values('asset').flatMap((list) => [list, ...list.split(',').filter((one) => one !== list)]),
    assetTypes: [...values('type'), ...values('node')],
    excludeAssetTypes: [...values('!type'), ...values('!node')],
    assetsStatus: choicesOf(filters, 'assets.status', ['LIVE', 'DEAD'] as const)[0],
    ownerNames: values('owner'),
    excludeOwnerNames: values('!owner'),
    ownershipTypes: choicesOf(filters, 'ownership', OWNERSHIP_TYPES),
    excludeOwnershipTypes: choicesOf(filters, '!ownership', OWNERSHIP_TYPES),
    locationNames: values('location'),
    excludeLocationNames: values('!location'),
    zones: values('zone'),
    excludeZones: values('!zone'),
    tagKeys: values('tag'),
    tagValues: values('value'),
    excludeTagKeys: values('!tag'),
    excludeTagValues: values('!value'),
    services: records('service', 'port', 'protocol').map(service),
    excludeServices: [...records('!service', 'port'), ...records('!service', 'protocol')].map(service),
    whoisRecords: records('whois', 'org', 'address', 'email'),
    dnsRecords: records('dns', 'record', 'value'),
    fingerprints: records('fingerprint', 'name', 'version', 'detail'),
    certificateSerial: values('certificate.serial').at(-1),
    certificateIssuer: values('certificate.issuer').at(-1),
    certificateSubject: values('certificate.subject').at(-1),
    createdAfter: day('createdAfter'),
    createdBefore: day('createdBefore'),
    lastSeenAfter: day('lastSeenAfter'),
    lastSeenBefore: day('lastSeenBefore'),
    dnsRecordModifiedAfter: day('dns.modifiedAfter'),
    dnsRecordModifiedBefore: day('dns.modifiedBefore'),
    fingerprintModifiedAfter: day('fingerprint.modifiedAfter'),
    fingerprintModifiedBefore: day('fingerprint.modifiedBefore'),
    certificateValidityAfter: day('certificate.validAfter'),
    certificateValidityBefore: day('certificate.validBefore'),
  };
  return Object.fromEntries(Object.entries(filter).filter(([, value]) => value?.length));
}
