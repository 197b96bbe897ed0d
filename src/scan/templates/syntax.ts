// Which keys of the format run, which are passed over because they change no result, and why the others are refused.
// docs/templates.md lists them, and a test compares the two.

export interface Keys {
  runs: string[];
  ignored: string[];
  /** Each reason follows "It". A key that is set to false or left empty is not refused. */
  refused: Record<string, string>;
}

const OPERATORS = ['matchers', 'matchers-condition', 'extractors'];
const PAYLOADS = ['payloads', 'attack'];
const RACE = 'races requests against each other';
const PIPELINE = 'floods a connection with requests';
const FUZZING = 'fuzzes the requests of a site';
const SELF_CONTAINED = 'is self-contained, so it would contact other hosts than the target';
const SIGNED = 'signs its requests for a cloud account';
const DIGEST = 'tries a password';
const ENUMERATES = 'lists TLS versions or ciphers, which a Full Scan of the network does';

export const SYNTAX = {
  template: {
    runs: [
      'id',
      'info',
      'variables',
      'constants',
      'stop-at-first-match',
      'http',
      'requests',
      'dns',
      'tcp',
      'network',
      'ssl',
    ],
    ignored: [],
    refused: {
      code: 'runs code on the scanner',
      javascript: 'runs JavaScript',
      flow: 'runs a JavaScript flow',
      headless: 'drives a browser',
      file: "reads the scanner's files",
      workflows: 'is a workflow',
      websocket: 'uses WebSocket requests',
      whois: 'asks WHOIS servers',
      'self-contained': SELF_CONTAINED,
      signature: SIGNED,
    },
  },
  http: {
    runs: [
      ...['id', 'name', 'method', 'path', 'raw', 'headers', 'body'],
      ...['redirects', 'host-redirects', 'protocol-redirects', 'max-redirects'],
      ...['disable-cookie', 'disable-http-cache', 'max-size', 'skip-variables-check', 'stop-at-first-match'],
      ...PAYLOADS,
      ...OPERATORS,
    ],
    ignored: [
      'cookie-reuse',
      'req-condition',
      'threads',
      'read-all',
      'skip-secret-file',
      'disable-path-automerge',
    ],
    refused: {
      unsafe: 'sends malformed HTTP',
      race: RACE,
      race_count: RACE,
      pipeline: PIPELINE,
      'pipeline-concurrent-connections': PIPELINE,
      'pipeline-requests-per-connection': PIPELINE,
      fuzzing: FUZZING,
      analyzer: FUZZING,
      'pre-condition': FUZZING,
      'pre-condition-operator': FUZZING,
      'self-contained': SELF_CONTAINED,
      signature: SIGNED,
      'digest-username': DIGEST,
      'digest-password': DIGEST,
      'iterate-all': 'repeats a request for every extracted value',
      'global-matchers': "matches other templates' answers",
    },
  },
  dns: {
    runs: ['id', 'name', 'type', 'class', 'recursion', ...PAYLOADS, ...OPERATORS],
    ignored: ['retries', 'threads', 'trace-max-recursion'],
    refused: { resolvers: 'names its own DNS servers', trace: 'traces a name from the root servers' },
  },
  tcp: {
    runs: [
      'id',
      'host',
      'port',
      'exclude-ports',
      'inputs',
      'read-size',
      'read-all',
      'stop-at-first-match',
      ...PAYLOADS,
      ...OPERATORS,
    ],
    ignored: ['threads'],
    refused: { 'self-contained': SELF_CONTAINED },
  },
  input: { runs: ['data', 'type', 'read', 'read-size', 'name'], ignored: [], refused: {} },
  ssl: {
    runs: ['id', 'address', 'min_version', 'max_version', ...OPERATORS],
    ignored: ['scan_mode'],
    refused: {
      cipher_suites: 'offers its own list of ciphers',
      tls_version_enum: ENUMERATES,
      tls_cipher_enum: ENUMERATES,
      tls_cipher_types: ENUMERATES,
    },
  },
  matcher: {
    runs: [
      ...['type', 'name', 'part', 'condition', 'negative', 'internal', 'case-insensitive', 'encoding'],
      ...['words', 'regex', 'binary', 'status', 'size', 'dsl'],
    ],
    ignored: ['match-all'],
    refused: { xpath: 'uses XPath', prompt: 'asks a language model' },
  },
  extractor: {
    runs: ['type', 'name', 'part', 'internal', 'case-insensitive', 'regex', 'group', 'kval', 'json', 'dsl'],
    ignored: [],
    refused: { xpath: 'uses XPath', attribute: 'uses XPath', to: 'writes to a file' },
  },
} satisfies Record<string, Keys>;

export const DNS_TYPES = [
  'A',
  'AAAA',
  'CAA',
  'CNAME',
  'DNSKEY',
  'DS',
  'MX',
  'NS',
  'PTR',
  'SOA',
  'SRV',
  'TLSA',
  'TXT',
] as const;

export const TARGET_VARIABLES = [
  ...['BaseURL', 'RootURL', 'Hostname', 'Host', 'Port', 'Path', 'File', 'Scheme'],
  ...['FQDN', 'RDN', 'DN', 'TLD', 'SD'],
];

const COMMON_PARTS = ['host', 'matched', 'type'];
const CERTIFICATE_PARTS = [
  ...['tls_version', 'cipher', 'sni', 'serial', 'fingerprint_hash', 'not_before', 'not_after'],
  ...[
    'subject_cn',
    'subject_dn',
    'subject_an',
    'subject_org',
    'issuer_cn',
    'issuer_dn',
    'issuer_org',
    'domains',
  ],
  ...['expired', 'self_signed', 'mismatched', 'untrusted', 'wildcard_certificate'],
];

/** An HTTP answer also has a part for each of its headers and cookies. */
export const PARTS = {
  http: [
    ...[
      'body',
      'header',
      'all_headers',
      'all',
      'raw',
      'response',
      'request',
      'status_code',
      'content_length',
    ],
    ...COMMON_PARTS,
  ],
  dns: [
    ...['raw', 'body', 'all', 'answer', 'ns', 'question', 'request', 'rcode'],
    ...DNS_TYPES.filter((type) => type !== 'NS').map((type) => type.toLowerCase()),
    ...COMMON_PARTS,
  ],
  tcp: ['data', 'body', 'all', 'raw', 'request', ...COMMON_PARTS],
  ssl: ['response', 'body', 'all', 'port', 'probe_status', ...CERTIFICATE_PARTS, ...COMMON_PARTS],
};

/** Parts that the format gives an HTTP answer and we do not. They would otherwise pass for absent headers. */
export const MISSING_HTTP_PARTS = [
  ...CERTIFICATE_PARTS,
  ...['key_exchange', 'emails', 'ip', 'cname', 'cookies_from_response', 'headers_from_response'],
  ...['template-id', 'template-info', 'template-path'],
];

/** By kind, each as it reads once all but its letters are taken out. */
export const REFUSED_TAGS: [pattern: RegExp, kind: string][] = [
  [/^(intrusive|destructive|invasive|disruptive)$/, 'intrusive'],
  [/^((d|re)?dos|denialofservices?)(attacks?)?$/, 'denial-of-service'],
  [/^(brute(forc(e|ed|er|ing))?(attacks?)?|(password)?spray(ing)?|credentials?stuffing)$/, 'brute-force'],
  [/^(default|weak)(logins?|passwords?|creds?|credentials?)$/, 'brute-force'],
  [/^fuzz(ing)?$/, 'brute-force'],
  [/^(oast|oob|outofband|interactsh)$/, 'out-of-band'],
];

/** The part that holds a header or a cookie. */
export function partName(name: string): string {
  return name.toLowerCase().replaceAll('-', '_');
}
