import type { Answer } from 'dns-packet';

/** The flawed zone publishes it. A scan of that zone should exclude it, as it may be someone's real address. */
const PRACTICE_PRIVATE_ADDRESS = '10.255.255.254';

/** For each DNS check, the label below the origin that has the flaw in one zone and not in the other. */
const LABELS = {
  'open-zone-transfer': '',
  'dangling-name-server': '',
  'missing-spf': '',
  'missing-dmarc': '',
  'missing-caa': '',
  'unsigned-zone': '',
  'single-name-server': 'branch',
  'dangling-cname': 'promo',
  'subdomain-takeover': 'events',
  'cname-loop': 'wiki',
  'dangling-mail-server': 'support',
  'permissive-spf': 'news',
  'invalid-spf': 'billing',
  'unenforced-dmarc': 'jobs',
  'invalid-dmarc': 'press',
  'private-address-in-dns': 'intranet',
};

/** The name to scan for each check, by its id. */
export function practiceNames(origin: string): Record<string, string> {
  return Object.fromEntries(
    Object.entries(LABELS).map(([id, label]) => [id, label ? `${label}.${origin}` : origin]),
  );
}

function zone(origin: string, address: string, flawed: boolean): Answer[] {
  const at = (label: string): string => `${label}.${origin}`;
  const pick = <Value>(flaw: Value, fix: Value): Value => (flawed ? flaw : fix);
  const record = (type: 'A' | 'NS' | 'CNAME' | 'TXT', name: string, data: string): Answer => ({
    type,
    name,
    data,
  });
  const start = (name: string, ...servers: string[]): Answer[] => [
    { type: 'SOA', name, data: { mname: at('ns1'), rname: at('hostmaster'), serial: 1, minimum: 60 } },
    ...servers.map((server) => record('NS', name, at(server))),
  ];
  // Only the presence of a key is checked, so these need not sign anything.
  const signed = (name: string): Answer[] => [
    { type: 'DNSKEY', name, data: { flags: 257, algorithm: 13, key: Buffer.alloc(64, 1) } },
    { type: 'DS', name, data: { keyTag: 1, algorithm: 13, digestType: 2, digest: Buffer.alloc(32, 1) } },
  ];
  const caa = (name: string): Answer => ({ type: 'CAA', name, data: { tag: 'issue', value: 'ca.example' } });
  const mx = (name: string, server: string): Answer => ({
    type: 'MX',
    name,
    data: { preference: 10, exchange: at(server) },
  });
  const mail = (label: string, { server = 'mail', spf = 'mx -all', dmarc = 'p=reject' }): Answer[] => [
    mx(at(label), server),
    record('TXT', at(label), `v=spf1 ${spf}`),
    record('TXT', at(`_dmarc.${label}`), `v=DMARC1; ${dmarc}`),
  ];
  const hosted = `${origin.replaceAll('.', '-')}-${pick('retired', 'events')}.trafficmanager.net`;
  return [
    ...start(origin, 'ns1', pick('ns-retired', 'ns2')),
    ...[origin, ...['ns1', 'ns2', 'mail', 'www'].map(at)].map((name) => record('A', name, address)),
    mx(origin, 'mail'),
    ...pick(
      [],
      [
        record('TXT', origin, 'v=spf1 mx -all'),
        record('TXT', at('_dmarc'), 'v=DMARC1; p=reject'),
        caa(origin),
        ...signed(origin),
        record('A', hosted, address),
      ],
    ),
    ...start(at('branch'), ...pick(['ns1'], ['ns1', 'ns2'])),
    ...signed(at('branch')),
    caa(at('branch')),
    record('CNAME', at('promo'), at(pick('campaign-2019', 'www'))),
    record('CNAME', at('events'), hosted),
    record('CNAME', at('wiki'), at('docs')),
    record('CNAME', at('docs'), at(pick('wiki', 'www'))),
    ...mail('support', { server: pick('mail-retired', 'mail') }),
    ...mail('news', { spf: pick('mx +all', 'mx ~all') }),
    ...mail('billing', { spf: pick(`include:${at('www')} -all`, `include:${origin} -all`) }),
    ...mail('jobs', { dmarc: pick('p=none', 'p=quarantine') }),
    ...mail('press', { dmarc: pick('p=deny', 'p=reject') }),
    record('A', at('intranet'), pick(PRACTICE_PRIVATE_ADDRESS, address)),
  ];
}

/** Serve it with transfers allowed. `address` is that of the DNS server, which every host of the zone shares. */
export function flawedRecords(origin: string, address = '127.0.0.1'): Answer[] {
  return zone(origin, address, true);
}

export function correctRecords(origin: string, address = '127.0.0.1'): Answer[] {
  return zone(origin, address, false);
}
