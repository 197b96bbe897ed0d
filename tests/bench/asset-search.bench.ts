import { ASSET_ORDERS } from '@/server/areas/assets/store';
import { ASSET_PAGE, seedAssets } from './asset-seed';
import { megabytes } from './harness';
import { pageRows } from './page-times';
import { DATABASE_BYTES, onEachDatabase } from './server-lab';

const QUERIES = [
  `type = 'domain' AND live = true`,
  `search = 'shop-12'`,
  String.raw`asset ~= '^api-.*\.brand-1\.'`,
  String.raw`asset ~= '^(api|vpn)-\d+7\.'`,
  `owner = 'Team 7'`,
  `ownership = 'acquisition' AND location != 'Site 3'`,
  `tag = 'env:prod'`,
  `tag != 'env:prod' AND tag = 'app:app-12'`,
  `service.port = 22`,
  `service.port != 443`,
  `service.protocol = 'https' AND tag = 'env:prod' AND owner = 'Team 7'`,
  `service.port = 3389 OR tag = 'app:app-12'`,
  `dns.record = 'MX' AND dns.value ~= '^edge-1'`,
  `dns.value = '10.0.1.4'`,
  `fingerprint.name = 'nginx' AND fingerprint.version < '1.20'`,
  `certificate.issuer ~= 'authority 3' AND certificate.date < '2030-01-01'`,
  `lastSeen < '30d' AND created > '1y'`,
];

const PAGES = [
  ...QUERIES.map((searchQuery) => ({ filter: { searchQuery } })),
  { filter: { excludeSearches: ['mail'], excludeServices: [{ port: 22 }] } },
  { filter: { dnsRecords: [{ value: 'provider' }] }, orderBy: 'key' },
  ...ASSET_ORDERS.map((orderBy) => ({ orderBy })),
  ...['key', 'owner'].map((orderBy) => ({ orderBy, sort: 'DESC', page: 2000 })),
];

export default () =>
  onEachDatabase(async (lab) => {
    const { rows } = await lab.direct(async ({ pool }) => {
      await seedAssets(pool, lab.admin, 100_000);
      return pool.query(DATABASE_BYTES);
    });
    return [
      ...(await pageRows(lab, { of: '100,000 assets', document: ASSET_PAGE, pages: PAGES })),
      { measure: `Their tables and indexes (${lab.database})`, glacis: megabytes(rows[0].bytes / 2 ** 20) },
    ];
  });
