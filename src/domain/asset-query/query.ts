/** The one filter model. The search panel, the query language, saved searches and rules all become this. */
export type AssetQuery =
  | { all: AssetQuery[] }
  | { any: AssetQuery[] }
  | { not: AssetQuery }
  /** One and the same record of the asset meets the query. */
  | { some: RecordSource; meets: AssetQuery }
  | Condition;

export type RecordSource = 'tag' | 'service' | 'dns' | 'whois' | 'fingerprint' | 'certificate';

export interface Condition {
  field: FieldName;
  /** `~=` is a regular expression. `contains` and `>=` are not in the language. */
  operator: '=' | '~=' | '<' | '>' | '>=' | 'contains';
  /** Text is folded, except a regular expression. A time is in ISO 8601. */
  value: string | number | boolean;
}

export interface QueryField {
  type: 'text' | 'choice' | 'version' | 'number' | 'date' | 'boolean';
  source?: RecordSource;
  description: string;
}

const field = (type: QueryField['type'], description: string, source?: RecordSource): QueryField => ({
  type,
  description,
  source,
});

export const QUERY_FIELDS = {
  search: field('text', "Part of an asset's name"),
  asset: field('text', 'Name, address, package name or bundle id'),
  host: field('text', 'The name of a domain, or an address'),
  type: field('choice', 'android, ios, domain, subdomain, ip, ipv4, ipv6, node, or a type of node'),
  id: field('number', "The asset's id"),
  owner: field('text', "The owner's name"),
  'owner.id': field('number', "The owner's id"),
  ownership: field('choice', 'internal, acquisition, third_party_service or rejected'),
  location: field('text', "The location's name"),
  'location.id': field('number', "The location's id"),
  zone: field('text', "Its network zone; public for the server's own"),
  live: field('boolean', 'Whether it answered its latest scan'),
  created: field('date', 'When it entered the inventory'),
  lastSeen: field('date', 'When it was last scanned'),
  tag: field('text', "A tag's name, or name:value", 'tag'),
  'tag.name': field('text', "A tag's name", 'tag'),
  'tag.value': field('text', "A tag's value", 'tag'),
  'service.port': field('number', 'An open port', 'service'),
  'service.protocol': field('text', 'A protocol, such as https', 'service'),
  'dns.record': field('text', 'A type of DNS record, such as MX', 'dns'),
  'dns.value': field('text', "A DNS record's value", 'dns'),
  'dns.date': field('date', 'When a DNS record appeared', 'dns'),
  'whois.org': field('text', 'The registered organisation', 'whois'),
  'whois.address': field('text', 'The registered postal address', 'whois'),
  'whois.email': field('text', 'The registered mail address', 'whois'),
  'fingerprint.name': field('text', 'A technology, such as nginx', 'fingerprint'),
  'fingerprint.version': field('version', "A technology's version", 'fingerprint'),
  'fingerprint.detail': field('text', 'What gave a technology away', 'fingerprint'),
  'fingerprint.date': field('date', 'When a technology appeared or changed', 'fingerprint'),
  'certificate.subject': field('text', "A certificate's subject", 'certificate'),
  'certificate.issuer': field('text', "A certificate's issuer", 'certificate'),
  'certificate.serial': field('text', "A certificate's serial number", 'certificate'),
  'certificate.date': field('date', 'When a certificate expires', 'certificate'),
};
export type FieldName = keyof typeof QUERY_FIELDS;
export const FIELD_NAMES = Object.keys(QUERY_FIELDS) as FieldName[];

const OPERATORS = ['=', '!=', '~=', '<', '>'] as const;
export type Operator = (typeof OPERATORS)[number];

export const OPERATORS_OF: Record<QueryField['type'], readonly Operator[]> = {
  text: ['=', '!=', '~='],
  choice: ['=', '!=', '~='],
  version: OPERATORS,
  number: ['=', '!=', '<', '>'],
  date: ['=', '!=', '<', '>'],
  boolean: ['=', '!='],
};

export const QUERY_LIMITS = { length: 10_000, depth: 20, conditions: 100, patterns: 10, patternLength: 500 };

/** Orders 1.9 before 1.10. */
export const compareVersions = new Intl.Collator('en', { numeric: true }).compare;
