import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAsset } from '@/domain/asset-input';
import { parseAssetQuery } from '@/domain/asset-query/parse';
import { listAssets } from '@/server/areas/assets/service';
import { addAssets, assetKeys, assetsOf, importAssets } from '../../support/server/inventory';
import { landResults } from '../../support/server/results';

const one = fc.constantFrom;
const few = (arbitrary) => fc.array(arbitrary, { maxLength: 2 });
const OWNERSHIP = { Web: 'internal', 'Köln IT': 'acquisition' };

const VALUES = {
  owner: ['', ...Object.keys(OWNERSHIP)],
  location: ['', 'Paris', '50%_site'],
  'tag.name': ['env', 'Équipe'],
  'tag.value': ['', 'prod', 'A:b'],
  'service.port': [22, 80, 443],
  'service.protocol': ['ssh', 'http', 'https'],
  'dns.record': ['A', 'TXT'],
  'dns.value': ['192.0.2.1', 'v=spf1 -all'],
  'whois.org': ['Corp', 'ÉCOLE'],
  'fingerprint.name': ['nginx', 'jQuery'],
  'fingerprint.version': ['1.9', '1.10', '2.0'],
  'certificate.issuer': ['CN=Root', 'CN=Other'],
  'certificate.date': ['2024-01-01', '2025-06-30'],
};
const pick = (field) => one(...VALUES[field]);
const recordOf = (...fields) =>
  few(fc.record(Object.fromEntries(fields.map((field) => [field, pick(field)]))));

const modelAsset = fc.record({
  owner: pick('owner'),
  location: pick('location'),
  live: one(true, true, false, undefined),
  tag: recordOf('tag.name', 'tag.value'),
  service: recordOf('service.port', 'service.protocol'),
  dns: recordOf('dns.record', 'dns.value'),
  whois: recordOf('whois.org'),
  fingerprint: recordOf('fingerprint.name', 'fingerprint.version'),
  certificate: recordOf('certificate.issuer', 'certificate.date'),
});

function buildModel() {
  const names = [
    (n) => [`site${n}.test`, 'domain'],
    (n) => [`api.site${n}.test`, 'domain', 'subdomain'],
    (n) => [`192.0.2.${n}`, 'ipv4', 'ip'],
    (n) => [`Org_${n}`, 'org', 'node'],
  ];
  return fc.sample(modelAsset, 60).map((asset, n) => {
    const [name, ...types] = names[n % 4](n);
    const unscanned = asset.live === undefined && {
      service: [],
      dns: [],
      whois: [],
      fingerprint: [],
      certificate: [],
    };
    const certificate = asset.service.length > 0 ? asset.certificate : [];
    return { ...asset, certificate, ...unscanned, name, types };
  });
}

function observationOf({ name, live, service, dns, whois, fingerprint, certificate }) {
  const certificates = certificate.map((c, n) => ({
    subject: name,
    serial: '1',
    sha256: `${n}`,
    issuer: c['certificate.issuer'],
    validTo: `${c['certificate.date']}T12:00:00Z`,
  }));
  return {
    live,
    services: service.map((s) => ({
      host: name,
      port: s['service.port'],
      protocol: s['service.protocol'],
      certificates,
    })),
    dnsRecords: dns.map((d) => ({ record: d['dns.record'], value: d['dns.value'] })),
    whois: whois.map((w) => ({ org: w['whois.org'] })),
    fingerprints: fingerprint.map((f) => ({
      name: f['fingerprint.name'],
      version: f['fingerprint.version'],
      type: 'server',
    })),
  };
}

/** The reference: what a query means, with no database. */
function holds(query, row) {
  if (query.all) return query.all.every((part) => holds(part, row));
  if (query.any) return query.any.some((part) => holds(part, row));
  if (query.not) return !holds(query.not, row);
  if (query.some) return row[query.some].some((record) => holds(query.meets, record));
  const { field, operator, value } = query;
  const special = {
    asset: [row.name],
    search: [row.name],
    type: row.types,
    owner: row.owner ? [row.owner] : [],
    location: row.location ? [row.location] : [],
    ownership: row.owner ? [OWNERSHIP[row.owner]] : [],
    tag: [row['tag.name'], `${row['tag.name']}:${row['tag.value']}`],
  };
  const rank = (given) => {
    if (field.endsWith('date')) return Date.parse(given.length === 10 ? `${given}T12:00:00Z` : given);
    return field.endsWith('version')
      ? given.split('.').reduce((sum, part) => sum * 100 + Number(part), 0)
      : given;
  };
  return (special[field] ?? [row[field]]).some((actual) => {
    const [text, wanted] = [actual, value].map((given) => String(given).toLowerCase());
    if (operator === '=') return text === wanted;
    if (operator === 'contains') return text.includes(wanted);
    if (operator === '~=') return new RegExp(value, 'iu').test(text);
    return {
      '<': rank(actual) < rank(value),
      '>': rank(actual) > rank(value),
      '>=': rank(actual) >= rank(value),
    }[operator];
  });
}

const ASKED = {
  ...VALUES,
  asset: ['SITE0.test', 'https://api.site1.test/', '192.0.2.2', 'org_3'],
  search: ['site1', '_', '%', '.2'],
  type: ['domain', 'subdomain', 'ip', 'ipv4', 'node', 'org'],
  ownership: Object.values(OWNERSHIP),
  tag: ['ENV', 'équipe', 'env:prod', 'env:a:B'],
  live: [true, false],
};
const PATTERNS = ['^s', 'S$', 'o.*t', '\\d{2}', '^(api|cn)', '[éö]', 'p|1\\.1', '^[^a]+$', '%', '_'];

const conditionText = one(...Object.keys(ASKED)).chain((field) => {
  const ordered = /port|date|version/.test(field);
  const plain = fc.tuple(one('=', '!=', ...(ordered ? ['<', '>'] : [])), one(...ASKED[field]));
  const pattern = fc.tuple(one('~='), one(...PATTERNS));
  return (/port|date|live|type/.test(field) ? plain : fc.oneof(plain, plain, pattern)).map(
    ([operator, value]) => `${field} ${operator} ${typeof value === 'string' ? `'${value}'` : value}`,
  );
});
const joined = (part) =>
  fc
    .tuple(fc.array(part, { minLength: 1, maxLength: 3 }), one(' AND ', ' OR '))
    .map(([parts, word]) => parts.join(word));
const queryText = joined(
  fc.oneof(
    conditionText,
    joined(conditionText).map((text) => `(${text})`),
  ),
);

export default function searchTests(server) {
  test('the SQL agrees with a simple evaluator on any query', async () => {
    const admin = await server.register();
    const model = buildModel();
    const line = ({ name, types, owner, location, tag }) =>
      [
        name,
        types[0],
        owner,
        OWNERSHIP[owner],
        location,
        tag.map((t) => `${t['tag.name']}:${t['tag.value']}`).join('|'),
      ].join();
    await importAssets(admin, ['asset,type,owner,ownership,location,tags', ...model.map(line)].join('\n'));
    const results = model
      .filter(({ live }) => live !== undefined)
      .map((asset) => ({
        asset: parseAsset(asset.name, asset.types[0]),
        observation: observationOf(asset),
        coverage: [],
        findings: [],
      }));
    await landResults(server, admin, results);

    const sizes = new Set();
    await fc.assert(
      fc.asyncProperty(queryText, async (searchQuery) => {
        const query = parseAssetQuery(searchQuery, new Date());
        const { rows } = await listAssets(
          server.contextOf(admin),
          { searchQuery },
          { numberElements: -1, orderBy: 'id' },
        );
        expect(rows.map(({ name }) => name)).toEqual(
          model.filter((asset) => holds(query, asset)).map(({ name }) => name.toLowerCase()),
        );
        sizes.add(rows.length);
      }),
      { numRuns: 250 },
    );
    expect(sizes.size).toBeGreaterThan(20);

    const same = async (filter, searchQuery) => {
      const keys = await assetKeys(admin, filter);
      expect(keys.length, searchQuery).toBeGreaterThan(0);
      expect(keys).toEqual(await assetKeys(admin, { searchQuery }));
    };
    await same(
      { services: [{ port: 22, protocol: 'ssh' }], excludeOwnerNames: ['web'] },
      `service.port = 22 AND service.protocol = 'ssh' AND owner != 'Web'`,
    );
    await same(
      { tagKeys: ['env'], tagValues: ['PROD'], assetTypes: ['DOMAIN_ASSET', 'ip'] },
      `tag = 'env:prod' AND type != 'node'`,
    );
    await same(
      { certificateIssuer: 'root$', certificateValidityBefore: '2025-01-01' },
      `certificate.issuer ~= 'root' AND certificate.date < '2025-01-01'`,
    );
    await same(
      { dnsRecords: [{ record: 'txt', value: 'spf' }], whoisRecords: [{ org: 'éco' }] },
      `dns.record = 'TXT' AND dns.value ~= 'spf' AND whois.org = 'école'`,
    );

    expect(await admin.call('{ assetSearchValues(field: "service.port") }')).toEqual(['22', '80', '443']);
    expect(await admin.call('{ assetSearchValues(field: "owner", search: "KÖ") }')).toEqual(['Köln IT']);
    for (const orderBy of [
      'type',
      'owner',
      'location',
      'riskRating',
      'lastSeenTime',
      'modifiedTime',
      'createdTime',
    ])
      expect(
        (await admin.call(`{ ngAssets(orderBy: ${orderBy}, page: 6) { assets { id } } }`)).assets,
      ).toHaveLength(10);
    expect(
      (await admin.call('{ ngAssets(orderBy: owner, sort: DESC) { assets { owner { name } } } }')).assets[0]
        .owner.name,
    ).toBe('Web');
  });

  test('a regular expression that matches most of many assets leaves out just the rest', async () => {
    const admin = await server.register();
    const numbered = Array.from({ length: 150 }, (_, number) => `host${number}.test`);
    await addAssets(admin, [...numbered, 'hosting.test', 'other.test']);
    expect(await assetKeys(admin, { searchQuery: String.raw`asset ~= '^host\d+\.'` })).toEqual(
      numbered.sort(),
    );
  });

  test('a wildcard, a range, and no owner', async () => {
    const admin = await server.register();
    await importAssets(
      admin,
      'asset,owner\ncorp.test,Web\na.corp.test,Web\nxcorp.test\n10.0.3.9,Web\n10.0.4.1,Web\n10.0.7.255,Web\n10.0.40.1,Web',
    );
    expect(await assetKeys(admin, { searches: ['*.Corp.test'] })).toEqual(['a.corp.test']);
    expect(await assetKeys(admin, { searches: ['10.0.4.0/22'] })).toEqual(['10.0.4.1', '10.0.7.255']);
    expect(await assetKeys(admin, { searchQuery: `asset = '10.0.0.0/8'` })).toHaveLength(4);
    expect(await assetKeys(admin, { searchQuery: `owner = ''` })).toEqual(['xcorp.test']);
    expect(await assetKeys(admin, { searchQuery: `owner != ''` })).toHaveLength(6);
  });

  test('no regular expression stalls the server', async () => {
    const admin = await server.register();
    await addAssets(admin, [{ type: 'org', text: `${'a'.repeat(400)}!` }]);
    expect(
      await assetsOf(admin, 'id', { searchQuery: `asset ~= '^(a+)+$' OR asset ~= '${'.*a'.repeat(100)}b'` }),
    ).toEqual([]);
    await expect(assetKeys(admin, { certificateSubject: '(a{1,900}b{1,900}c{1,900})' })).rejects.toThrow(
      'repeats too much',
    );
    await expect(assetKeys(admin, { certificateSubject: '(a)\\1' })).rejects.toThrow(
      'not a regular expression',
    );
    await expect(assetKeys(admin, { searchQuery: 'type = ' })).rejects.toThrow(
      /^Syntax error: line 1, column 7/,
    );
  });
}
