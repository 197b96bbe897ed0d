// The tests share the server's feeds, so each has flaws of its own.
import { gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { fetchDueFeeds } from '@/server/areas/admin/feeds/fetch-service';
import { affectedBefore, cveRecord } from '../../support/cve';
import { before, osvRecord } from '../../support/osv';
import { appResult, hostResult, landBuild, landResults } from '../../support/server/results';
import { useServer } from '../../support/server/server';
import { daysAgo, epssText, importFeed, kevText } from '../../support/threat-feeds';
import { serve } from '../../support/web-servers';
import { zipOf } from '../../support/zip';

const server = useServer({ source: ['kev', 'epss', 'osv'] });
let staff;

beforeAll(async () => {
  staff = await server.register();
  await server.platform.courier.boss.offWork(fetchDueFeeds.name);
});

async function load(format, content, name) {
  await importFeed(staff, format, typeof content === 'string' ? content : JSON.stringify(content), name);
  await server.idle();
}

async function settled(work) {
  const result = await work;
  await server.idle();
  return result;
}

const site = (host, fingerprints, findings) => hostResult(host, findings, { observation: { fingerprints } });
const server80 = (name, version, note = '') => ({
  name,
  version,
  type: 'server',
  detail: `Server: ${name}/${version}${note}`,
});
const threats = async (client, fields = 'id', args = 'page: 1') =>
  (await client.call(`{ threats(${args}) { threats { ${fields} } } }`)).threats;
const ids = async (client, args) => (await threats(client, 'id', args)).map(({ id }) => id);
const news = async (client) =>
  (
    await client.call('{ notifications(numberElements: 50) { notifications { message path } } }')
  ).notifications
    .filter(({ path }) => path.startsWith('/threat'))
    .map(({ message }) => message);
const priorities = async (client) =>
  (await client.call('{ tickets { tickets { key priority } } }')).tickets
    .toSorted((a, b) => a.key.localeCompare(b.key))
    .map(({ priority }) => priority);
const gaps = async (client) => (await client.call('{ threatCoverage { gaps } }')).gaps.join(' ');

test('feeds are fetched when due, never offline, and a bad one leaves the last good one', async () => {
  const files = {
    '/kev.json': kevText(['CVE-2001-0001'], daysAgo(20)),
    '/dated.csv.gz': gzipSync(epssText({ 'CVE-2001-0001': 0.1, 'CVE-2001-0002': 0.2 }, daysAgo(1))),
    '/osv/npm/all.zip': await zipOf({ 'a.json': JSON.stringify(osvRecord('A-1', 'npm', 'a', before('1'))) }),
  };
  const mirror = await serve(({ url, headers }, response) => {
    const etag = `"${files[url]?.length}"`;
    if (url === '/epss') response.writeHead(302, { location: '/dated.csv.gz' }).end();
    else if (headers['if-none-match'] === etag) response.writeHead(304).end();
    else response.writeHead(url in files ? 200 : 404, { etag }).end(files[url]);
  });
  const { config, db } = server.platform;
  config.sourceUrl = { kev: `${mirror.url}kev.json`, epss: `${mirror.url}epss`, osv: `${mirror.url}osv` };
  const source = async (format) =>
    (await staff.call('{ feedSources { format state count problems } }')).find(
      (one) => one.format === format,
    );
  const fetchNow = async (format) =>
    (await staff.call(`mutation { fetchAdvisoryFeeds(format: ${format}) { problems } }`)).problems.join();

  await fetchDueFeeds.run(server.platform);
  expect(await fetchNow('kev')).toContain('--offline');
  expect(mirror.seen.requests).toEqual([]);
  expect(await gaps(staff)).toContain('The KEV feed is missing.');

  config.offline = false;
  try {
    await fetchDueFeeds.run(server.platform);
    expect(await source('epss')).toMatchObject({ state: 'FRESH', count: 2, problems: [] });
    expect(await source('osv')).toMatchObject({ state: 'FRESH', count: 1 });
    expect(await gaps(staff)).toContain('The KEV feed is 20 days old.');
    const asked = mirror.seen.requests.length;
    await fetchDueFeeds.run(server.platform);
    expect(mirror.seen.requests).toHaveLength(asked);
    expect(await fetchNow('kev')).toBe('');

    files['/kev.json'] = files['/kev.json'].slice(0, 200);
    await db
      .updateTable('feedCheck')
      .set({ checkTime: sql`check_time - interval '7 hours'` })
      .execute();
    await fetchDueFeeds.run(server.platform);
    expect(await source('kev')).toMatchObject({ count: 1, problems: [expect.stringContaining('cut short')] });
    files['/kev.json'] = kevText(['CVE-2001-0001', 'CVE-2001-0002'], daysAgo(30));
    expect(await fetchNow('kev')).toContain('is older than');
    await expect(load('epss', epssText({ 'CVE-2001-0001': 0.1 }))).rejects.toThrow('seems cut short');
    expect([(await source('kev')).count, (await source('epss')).count]).toEqual([1, 2]);
  } finally {
    config.offline = true;
  }
});

test('a new entry flags hosts with no rescan, tells once, raises tickets, and an upgrade clears it', async () => {
  const [OLD, NEW] = ['CVE-2002-0001', 'CVE-2002-0002'];
  const admin = await server.register();
  const ended = [{ checkId: 'end-of-life-software', item: 'nginx', risk: 'LOW' }];
  const scan = (...results) => settled(landResults(server, admin, results));
  await scan(
    site('a.test', [server80('nginx', '1.18.0')], ended),
    site('b.test', [server80('nginx', '1.18.0')], ended),
    site('ubuntu.test', [server80('nginx', '1.18.0', ' (Ubuntu)')], ended),
    site('new.test', [server80('nginx', '1.25.0')]),
  );
  const ticketOf = async (host) =>
    (await admin.call('{ tickets { tickets { key priority priorityReason assets { key } } } }')).tickets.find(
      ({ assets }) => assets[0].key === host,
    );
  await admin.call(
    `mutation { updateTicket(ticketKey: "${(await ticketOf('b.test')).key}", ticket: { priority: P2 }) { ticket { key } } }`,
  );
  expect(await threats(admin)).toEqual([]);

  const nginx = affectedBefore('F5', 'nginx', '1.0.0', '1.20.1');
  const references = [{ url: 'https://example.test/poc', tags: ['exploit'] }];
  await load('cve', [cveRecord(OLD, nginx, { cna: { references } }), cveRecord(NEW, nginx)]);
  await load('epss', epssText({ [OLD]: 0.01, [NEW]: 0.3 }));
  expect(await threats(admin, 'id assetCount possibleAssetCount hasPublicExploit')).toEqual([
    { id: NEW, assetCount: 2, possibleAssetCount: 1, hasPublicExploit: null },
    { id: OLD, assetCount: 2, possibleAssetCount: 1, hasPublicExploit: true },
  ]);
  expect(await news(admin)).toEqual([expect.stringMatching(/^2 threats affect 2 assets/)]);

  await load('kev', kevText([{ cveID: OLD, knownRansomwareCampaignUse: 'Known' }]));
  await load('kev', kevText([{ cveID: OLD, knownRansomwareCampaignUse: 'Known' }, 'CVE-2001-0001']));
  expect([await ids(admin), await ids(admin, 'exploited: true'), await ids(admin, 'minEpss: 0.2')]).toEqual([
    [OLD, NEW],
    [OLD],
    [NEW],
  ]);
  expect(await news(admin)).toEqual([
    expect.stringMatching(/known to be exploited, and affects 3 assets/),
    expect.anything(),
  ]);
  expect(await ticketOf('a.test')).toMatchObject({
    priority: 'P0',
    priorityReason: expect.stringContaining(OLD),
  });
  expect([(await ticketOf('b.test')).priority, (await ticketOf('ubuntu.test')).priority]).toEqual([
    'P2',
    'P3',
  ]);
  const detail = await admin.call(`{ threat(advisory: "${OLD.toLowerCase()}") {
    exposures { exposures { asset { key } evidence isCertain } } tickets { pageInfo { count } } } }`);
  expect(detail.exposures.exposures).toContainEqual({
    asset: { key: 'ubuntu.test' },
    evidence: 'Server: nginx/1.18.0 (Ubuntu)',
    isCertain: false,
  });
  expect(detail.tickets.pageInfo.count).toBe(3);

  await scan(site('a.test', [server80('nginx', '1.19.0')], ended));
  expect(await news(admin)).toHaveLength(2);
  await scan(site('c.test', [server80('nginx', '1.19.0')]));
  expect((await news(admin))[0]).toBe(`2 threats affect 1 asset. ${OLD} is known to be exploited.`);
  await scan(site('a.test', [server80('nginx', '1.21.0')], ended));
  expect((await threats(admin, 'assetCount'))[0].assetCount).toBe(2);
  expect((await ticketOf('a.test')).priority).toBe('P3');

  const member = await admin.invite('User');
  const { owner } = await admin.call(
    'mutation { createOwner(owner: { name: "Shop", ownershipType: INTERNAL }) { owner { id } } }',
  );
  await admin.call(`mutation { updateUserOrganisationAccess(organisationId: ${admin.organisationId},
    organisationUserId: ${member.userId}, role: "User", ownerIds: [${owner.id}]) { message } }`);
  expect([
    await ids(member),
    await member.call(`{ threat(advisory: "${OLD}") { id } }`),
    await ids(staff),
  ]).toEqual([[], null, []]);
  const { assets } = await admin.call('{ ngAssets(searches: ["c.test"]) { assets { id } } }');
  await admin.call(
    `mutation { updateNgAssets(assetIds: [${assets[0].id}], ownerId: ${owner.id}) { __typename } }`,
  );
  await load('kev', kevText([OLD, NEW]));
  expect(
    (await threats(member, 'exposures { exposures { asset { key } } } tickets { tickets { key } }'))[0],
  ).toEqual({
    exposures: { exposures: [{ asset: { key: 'c.test' } }] },
    tickets: { tickets: [] },
  });
  expect(await news(member)).toEqual([expect.stringMatching(/affects 1 asset\.$/)]);
});

test("live builds are matched in their ecosystem's order, with aliases merged and withdrawn records left out", async () => {
  const admin = await server.register();
  const library = (version) => [
    { name: 'Parser', version, purl: `pkg:maven/org.example/parser@${version}`, foundIn: 'classes.dex' },
  ];
  const upload = (version, parser) =>
    settled(landBuild(server, admin, appResult({ version, libraries: library(parser) })));
  const mark = async (scanId, state) => {
    const { build } = await admin.call(`{ scan(scanId: ${scanId}) { build { id } } }`);
    await settled(
      admin.call(`mutation { updateBuild(buildId: ${build.id}, state: ${state}) { __typename } }`),
    );
  };
  const first = await upload('1.0', '2.10-rc1');
  expect(await gaps(admin)).toContain('nothing on Maven');
  const record = (id, fixed, rest) => osvRecord(id, 'Maven', 'org.example:parser', before(fixed), rest);
  const records = (aliases) => [
    record('GHSA-aaaa-aaaa-aaaa', '2.10', { aliases }),
    record('GO-2003-1', '2.10', { aliases: ['GHSA-aaaa-aaaa-aaaa'] }),
    record('GHSA-bbbb-bbbb-bbbb', '2.9'),
    record('GHSA-cccc-cccc-cccc', '3', { withdrawn: '2024-05-01T12:00:00Z' }),
  ];
  await load('osv', records([]));
  expect(await ids(admin)).toEqual(['GHSA-aaaa-aaaa-aaaa']);
  await load('osv', records(['CVE-2003-0001']));
  expect(await threats(admin, 'id aliases')).toEqual([
    { id: 'CVE-2003-0001', aliases: ['GHSA-aaaa-aaaa-aaaa', 'GO-2003-1'] },
  ]);
  expect(await news(admin)).toHaveLength(1);

  await mark(first.id, 'RELEASED');
  await upload('1.1', '2.10');
  expect(await threats(admin, 'exposures { exposures { build { version } } }')).toEqual([
    { exposures: { exposures: [{ build: { version: '1.0' } }] } },
  ]);
  await mark(first.id, 'RETIRED');
  expect(await ids(admin)).toEqual([]);
});

test('findings that name a CVE get flags where a source has them, and their tickets follow the policy', async () => {
  const [USED, LIKELY] = ['CVE-2004-0001', 'CVE-2004-0002'];
  const admin = await server.register();
  await load('kev', kevText([{ cveID: USED, knownRansomwareCampaignUse: 'Known' }]));
  await load('epss', epssText({ [USED]: 0.1, [LIKELY]: 0.6 }));
  const item = (id, more) =>
    `<ReportItem port="443" protocol="tcp" severity="2" pluginID="${id}" pluginName="Plugin ${id}">${more}</ReportItem>`;
  const items = [
    item(1, `<cve>${USED}</cve>`),
    item(2, `<cve>${LIKELY}</cve><exploit_available>true</exploit_available>`),
    item(3, ''),
  ];
  await settled(
    admin.importReport(
      `<NessusClientData_v2><Report><ReportHost name="n.test">${items.join('')}</ReportHost></Report></NessusClientData_v2>`,
    ),
  );
  const { vulnerabilities } = await admin.call(`{ vulnerabilities { vulnerabilities { id
    detail { title targetedByMalware targetedByRansomware targetedByNationState hasPublicExploit } } } }`);
  expect(
    vulnerabilities.map(({ detail }) => Object.values(detail)).sort((a, b) => a[0].localeCompare(b[0])),
  ).toEqual([
    ['Plugin 1', true, true, null, null],
    ['Plugin 2', null, null, null, true],
    ['Plugin 3', null, null, null, null],
  ]);
  expect([await ids(admin), await priorities(admin)]).toEqual([
    [USED, LIKELY],
    ['P0', 'P1', 'P2'],
  ]);

  await settled(
    admin.call(
      'mutation { updateRemediationPolicy(policy: { likelyEpss: 0.7, exploitedPriority: P1 }) { __typename } }',
    ),
  );
  expect(await priorities(admin)).toEqual(['P1', 'P2', 'P2']);
  const { id } = vulnerabilities.find(({ detail }) => detail.title === 'Plugin 1');
  await settled(
    admin.call(
      `mutation { triageVulnerability(vulnerabilityId: ${id}, triage: { status: FALSE_POSITIVE, reason: "Patched" }) { __typename } }`,
    ),
  );
  expect(await ids(admin)).toEqual([LIKELY]);

  const { message } =
    await admin.call(`mutation { sendMessage(question: "Which threats affect us?", context: { page: "/" }) {
    message { components { ... on TextComponent { content } } } } }`);
  expect(JSON.stringify(message)).toContain(`/threat/${LIKELY}`);
});

test("an agent's finding that came before the catalogue is flagged, told of and raised by it", async () => {
  const USED = 'CVE-2005-0001';
  const admin = await server.register();
  const description = `Unlike CVE-2005-0002, it needs no login.\n\nKnown as:\n\n- ${USED}`;
  const finding = { checkId: 'agent:acme/pages:status-page', risk: 'MEDIUM', description };
  await settled(landResults(server, admin, [hostResult('agent.test', [finding])]));
  await load('kev', kevText([{ cveID: USED, knownRansomwareCampaignUse: 'Known' }, 'CVE-2005-0002']));
  const { vulnerabilities } = await admin.call(
    '{ vulnerabilities { vulnerabilities { threats { id } detail { targetedByRansomware } ticket { priority } } } }',
  );
  expect(vulnerabilities).toEqual([
    { threats: [{ id: USED }], detail: { targetedByRansomware: true }, ticket: { priority: 'P0' } },
  ]);
  expect(await news(admin)).toEqual([expect.stringMatching(/known to be exploited, and affects 1 asset/)]);
});
