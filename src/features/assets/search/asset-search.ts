import { lazy } from 'react';
import { ASSETS_PATH } from '@/domain/asset';
import { ADVANCED_QUERY, ASSET_FILTER_FIELDS, ASSETS_SEARCH } from '@/domain/asset-filter';
import type { FieldName } from '@/domain/asset-query/query';
import { noTagValues, type SearchArea, type SearchField } from '@/ui/search-area';
import { suggesting } from './search-values';

const TABS: [tab: string, names: RegExp][] = [
  ['Ownership', /^(ownership|owner|location)$/],
  ['Tags', /^(tag|value)$/],
  ['Whois', /^whois\./],
  ['Services', /^service\./],
  ['Certificate', /^certificate\./],
  ['DNS', /^dns\./],
  ['Fingerprint', /^fingerprint\./],
];

const PATTERN = 'A regular expression';

const HINTS: Partial<Record<string, string>> = {
  type: 'Filter by asset type like domain, ipv4 or android',
  asset: 'Whole names or addresses, with commas between',
  'service.port': 'Filter by service port',
  'service.protocol': 'Filter by service protocol',
  'fingerprint.name': 'Filter by fingerprint name',
  'certificate.issuer': PATTERN,
  'certificate.subject': PATTERN,
  'certificate.serial': PATTERN,
};

/** By filter, the field of the query language whose values it suggests. */
const SUGGESTED: Partial<Record<string, FieldName>> = {
  asset: 'asset',
  owner: 'owner',
  location: 'location',
  zone: 'zone',
  tag: 'tag.name',
  value: 'tag.value',
  'whois.org': 'whois.org',
  'whois.email': 'whois.email',
  'service.port': 'service.port',
  'service.protocol': 'service.protocol',
  'dns.record': 'dns.record',
  'dns.value': 'dns.value',
  'fingerprint.name': 'fingerprint.name',
  'fingerprint.version': 'fingerprint.version',
};

const fields = ASSET_FILTER_FIELDS.map((field): SearchField => {
  const suggested = SUGGESTED[field.name];
  return {
    ...field,
    tab: TABS.find(([, names]) => names.test(field.name))?.[0] ?? 'Asset',
    hint: HINTS[field.name],
    emptyHint: field.name === 'value' ? noTagValues : undefined,
    // The asset types include every type of node.
    typedOnly: field.name === 'node',
    useOptions: suggested && suggesting(suggested),
  };
});

export const ASSET_SEARCH: SearchArea = {
  context: ASSETS_SEARCH,
  noun: 'assets',
  path: ASSETS_PATH,
  within: ASSETS_PATH,
  permission: 'ATTACK_SURFACE_READ',
  fields,
  extendedTabs: ['Whois', 'Services', 'Certificate', 'DNS', 'Fingerprint'],
  advanced: {
    field: ADVANCED_QUERY,
    Editor: lazy(async () => ({ default: (await import('./query-editor')).QueryEditor })),
  },
  helpPath: '/docs/search',
};
