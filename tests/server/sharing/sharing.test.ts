import { isObjectType } from 'graphql';
import { beforeAll, expect, test } from 'vitest';
import { sharedPart } from '@/server/areas/sharing/shared-schema';
import { schema } from '@/server/graphql/schema';
import { Client, guestOf } from '../../support/server/client';
import { hostResult, landResults } from '../../support/server/results';
import { useServer } from '../../support/server/server';

const server = useServer();

const FINDINGS = 'vulnerabilities { pageInfo { count } vulnerabilities { id target technicalDetail } }';
const LOGIN = 'Login and password: alice';

let admin, scanId, otherScanId, first, second;

const land = async (client, host, findings = [{ path: '/a' }], scan) =>
  (await landResults(server, client, [hostResult(host, findings)], scan)).id;

const findingIds = async (client, id) =>
  (await client.call(`{ vulnerabilities(scanId: ${id}) { vulnerabilities { id } } }`)).vulnerabilities.map(
    (one) => one.id,
  );

async function share(maker, target) {
  const { token, url, shareLink } = await maker.call(
    `mutation ($scanId: Int, $vulnerabilityId: Int, $expiryTime: DateTime, $label: String) {
      createShareLink(scanId: $scanId, vulnerabilityId: $vulnerabilityId, expiryTime: $expiryTime, label: $label) {
        token url shareLink { id } } }`,
    target,
  );
  return Object.assign(new Client(server, { 'x-sharedaccess': token }), { token, url, id: shareLink.id });
}

async function refusal(visitor) {
  const { status, errors } = await visitor.send('{ sharedReport { scanId } }');
  return `${status} ${errors?.[0].message}`;
}

async function listed(client, { id }) {
  const { shareLinks } = await client.call(
    '{ shareLinks(includeEnded: true, numberElements: -1) { shareLinks { id state openCount lastUsedTime scanTitle } } }',
  );
  return shareLinks.find((link) => link.id === id);
}

const setPublic = (client, id, isPublic) =>
  client.call(`mutation { setScanPublic(scanId: ${id}, isPublic: ${isPublic}) { message } }`);

const archive = ({ organisationId }) =>
  server.platform.db
    .updateTable('organisation')
    .set({ archivedTime: new Date() })
    .where('id', '=', organisationId)
    .execute();

beforeAll(async () => {
  admin = await server.register({ organisationName: 'Corp' });
  scanId = await land(admin, 'shop.test', [{ path: '/a' }, { path: '/b', risk: 'LOW' }]);
  otherScanId = await land(admin, 'other.test');
  [first, second] = await findingIds(admin, scanId);
});

test('a visitor can reach these fields and no others', () => {
  const types = Object.values(sharedPart(schema).getTypeMap()).filter(
    (type) => isObjectType(type) && !type.name.startsWith('__'),
  );
  expect(
    Object.fromEntries(types.map((type) => [type.name, Object.keys(type.getFields()).sort().join(' ')])),
  ).toEqual({
    Query: 'scan sharedReport sharedVerdict',
    SharedVerdict:
      'appName backEndCount backEndFindings checksNotRun expiryTime knownFindings newFindings newHosts newPermissions newTrackers organisationName outcome passed reasons releasedVersion scanProfile scanTime unscannedBackEndCount version',
    SharedVerdictFinding: 'blocking dismissal host location riskRating title',
    SharedVerdictFindings: 'count findings',
    VerdictAddition: 'approved blocking detail name',
    VerdictAdditions: 'additions count',
    VerdictGap: 'blocking checkId reason title',
    VerdictReason: 'kind message',
    SharedReport: 'expiryTime organisationName scan scanId vulnerabilities vulnerabilityId',
    SharedScan:
      'answeredCount assetType coverageSummary createdTime dismissedCount id limits progress riskCounts riskRating scanProfile source target title version vulnerabilities vulnerabilityGroups',
    SharedVulnerabilityPage: 'pageInfo vulnerabilities',
    SharedVulnerability:
      'confidence cvssScore detail dna evidence id library location riskRating source status target technicalDetail',
    KnowledgeBaseEntry:
      'cvssV3Vector cwe description hasPublicExploit id privacyIssue recommendation riskRating securityIssue shortDescription standards targetedByMalware targetedByNationState targetedByRansomware title',
    VulnerabilityGroup: 'count knowledgeBaseId libraries libraryCount riskRating title',
    CoverageLine: 'checkId family needsDevice outcome reason targetCount targets title',
    ScanLimit: 'targetCount targets text',
    RiskCount: 'count riskRating',
    PageInfo: 'count hasNext hasPrevious numPages',
  });
});

test("a scan's link answers a script as a member is answered, and opens nothing else", async () => {
  const visitor = await share(admin, { scanId });
  const query = `{ scan(scanId: "${scanId}") { id progress riskRating
    vulnerabilities(page: 1, numberElements: 10) { pageInfo { count } vulnerabilities { id detail { title riskRating } } } } }`;
  expect(visitor.url).toBe(`${server.url}/scan/${scanId}/share/${visitor.token}`);
  expect(await visitor.call(query)).toEqual(await admin.call(query));

  await expect(visitor.call(`{ scan(scanId: ${otherScanId}) { title } }`)).rejects.toThrow(
    'does not open that scan',
  );
  const [foreign] = await findingIds(admin, otherScanId);
  const asked = await visitor.call(
    `{ scan { vulnerabilities(vulnerabilityId: ${foreign}) { pageInfo { count } } } }`,
  );
  expect(asked.vulnerabilities.pageInfo.count).toBe(0);
  const lists = Array.from({ length: 9 }, (_, index) => `list${index}: ${FINDINGS}`);
  await expect(visitor.call(`{ scan { ${lists.join(' ')} } }`)).rejects.toThrow('at most 8 lists');

  // A login beside the token neither adds to it nor stands in its way.
  for (const login of [admin.headers, (await server.register()).headers, { authorization: 'Token ended' }]) {
    const both = new Client(server, { ...login, ...visitor.headers });
    expect(await both.call(query)).toEqual(await admin.call(query));
    expect((await both.send('{ tickets { tickets { key } } }')).data).toBeUndefined();
    expect((await both.send(`mutation { deleteScan(scanId: ${scanId}) { message } }`)).errors).toHaveLength(
      1,
    );
  }
});

test("a finding's link opens that finding alone, as the scan saw it or as it was last seen", async () => {
  const seen = await share(admin, { scanId, vulnerabilityId: first });
  const latest = await share(admin, { vulnerabilityId: first });
  expect(latest.url).toBe(`${server.url}/scan/share/access/vuln/id/${first}/${latest.token}`);
  await land(admin, 'shop.test', [{ path: '/a', message: 'Seen again' }]);

  for (const [visitor, technicalDetail] of [
    [seen, 'Seen at /a'],
    [latest, 'Seen again'],
  ]) {
    expect(await visitor.call(`{ sharedReport { scan { title } ${FINDINGS} } }`)).toEqual({
      scan: null,
      vulnerabilities: {
        pageInfo: { count: 1 },
        vulnerabilities: [{ id: first, target: 'shop.test', technicalDetail }],
      },
    });
    const other = await visitor.call(
      `{ sharedReport { vulnerabilities(vulnerabilityId: ${second}) { pageInfo { count } } } }`,
    );
    expect(other.vulnerabilities.pageInfo.count).toBe(0);
    await expect(visitor.call(`{ scan(scanId: ${scanId}) { title } }`)).rejects.toThrow(
      'does not open that scan',
    );
  }
  await expect(share(admin, { scanId: otherScanId, vulnerabilityId: first })).rejects.toThrow(
    'Finding not found',
  );
  await expect(share(await server.register(), { vulnerabilityId: first })).rejects.toThrow(
    'Finding not found',
  );
});

test('a link needs a subject and an expiry within the limit', async () => {
  await expect(share(admin, {})).rejects.toThrow('Give a scanId');
  for (const days of [-1, 367])
    await expect(
      share(admin, { scanId, expiryTime: new Date(Date.now() + days * 86_400_000) }),
    ).rejects.toThrow('within the next 366 days');
});

test('opens are counted, and the token is kept nowhere', async () => {
  const visitor = await share(admin, { scanId });
  expect(await listed(admin, visitor)).toMatchObject({ state: 'ACTIVE', openCount: 0, lastUsedTime: null });
  const page = new Client(server, { ...visitor.headers, 'x-background': '1' });
  for (const client of [page, page, visitor, page]) await client.call('{ scan { id } }');
  expect(await listed(admin, visitor)).toMatchObject({ openCount: 2, lastUsedTime: expect.any(String) });
  for (const table of ['shareLink', 'audit'])
    expect(JSON.stringify(await server.platform.db.selectFrom(table).selectAll().execute())).not.toContain(
      visitor.token,
    );
});

test('a link says why it has ended', async () => {
  const owner = await server.register();
  const [kept, doomed] = [await land(owner, 'kept.test'), await land(owner, 'doomed.test')];
  const [expired, revoked, archived] = await Promise.all([1, 2, 3].map(() => share(owner, { scanId: kept })));
  const [vulnerabilityId] = await findingIds(owner, doomed);
  const deleted = [
    await share(owner, { scanId: doomed }),
    await share(owner, { scanId: doomed, vulnerabilityId }),
  ];

  await server.platform.db
    .updateTable('shareLink')
    .set({ expiryTime: new Date(0) })
    .where('id', '=', expired.id)
    .execute();
  await owner.call(`mutation { revokeShareLink(shareLinkId: ${revoked.id}) { shareLink { id } } }`);
  await owner.call(`mutation { deleteScan(scanId: ${doomed}) { message } }`);
  expect(await refusal(expired)).toBe('403 This link has expired.');
  expect(await refusal(revoked)).toBe('403 This link was revoked.');
  for (const visitor of deleted)
    expect(await refusal(visitor)).toBe('403 What this link led to was deleted.');
  expect(await listed(owner, deleted[0])).toMatchObject({ state: 'DELETED', scanTitle: null, openCount: 0 });
  expect((await owner.call('{ shareLinks { shareLinks { id } } }')).shareLinks).toEqual([
    { id: archived.id },
  ]);

  await archive(owner);
  expect(await refusal(archived)).toBe('403 The organisation that shared this was archived.');
});

test('a link shows no more than its maker may see now', async () => {
  const maker = await admin.invite('User');
  const links = [await share(maker, { scanId }), await share(maker, { vulnerabilityId: first })];
  const admins = await share(admin, { scanId });
  const membership = server.platform.db.updateTable('membership').where('userId', '=', maker.userId);
  const statuses = () => Promise.all(links.map(async (link) => (await refusal(link)).slice(0, 3)));

  await membership.set({ ownerIds: [] }).execute();
  expect(await statuses()).toEqual(['403', '403']);
  expect(await listed(admin, links[0])).toMatchObject({ state: 'SUSPENDED' });
  expect(await listed(maker, links[0])).toMatchObject({ scanTitle: null });
  expect(await listed(maker, admins)).toBeUndefined();
  await expect(
    maker.call(`mutation { revokeShareLink(shareLinkId: ${admins.id}) { shareLink { id } } }`),
  ).rejects.toThrow('not found');
  await expect(share(maker, { scanId })).rejects.toThrow('Scan not found');

  await membership.set({ ownerIds: null }).execute();
  expect(await statuses()).toEqual(['200', '200']);
  await membership.set({ role: 'ATTACK_SURFACE_AUDITOR' }).execute();
  expect(await statuses()).toEqual(['403', '403']);
  await server.platform.db.deleteFrom('membership').where('userId', '=', maker.userId).execute();
  expect(await refusal(links[0])).toContain('no longer has access');
});

test('start URLs, the names of logins and the sessions in imported evidence are masked', async () => {
  const result = hostResult('login.test', [], {
    observation: {
      limits: [`The login "${LOGIN}" failed.`],
      logins: [{ label: LOGIN, outcome: 'failed', detail: 'No.' }],
    },
  });
  result.coverage[0] = {
    ...result.coverage[0],
    outcome: 'not_run',
    reason: `The login "${LOGIN}" failed. No.`,
  };
  const url = 'https://login.test/?token=hunter2';
  const { id } = await landResults(server, admin, [result], { urls: [url], target: url });
  expect(
    await (
      await share(admin, { scanId: id })
    ).call('{ scan { target limits { text } coverageSummary { reason } } }'),
  ).toEqual({
    target: 'https://login.test/?token=***',
    limits: [{ text: 'The scan was not logged in throughout.' }],
    coverageSummary: [{ reason: 'The scan was not logged in throughout.' }],
  });

  const imported = await admin.importReport(
    JSON.stringify({
      'template-id': 'probe',
      info: { name: 'Probe', severity: 'high' },
      'matched-at': 'https://login.test/in',
      request:
        'POST /in?q=proof HTTP/1.1\r\nCookie: sid=hunter2\r\nAuthorization: Bearer hunter2\r\n\r\nuser=al&password=hunter2',
      response:
        'HTTP/1.1 200 OK\r\nSet-Cookie: sid=hunter2; Path=/\r\nX-Frame-Options: DENY\r\n\r\n{"access_token": "hunter2"}',
      'curl-command': "curl -H 'X-Api-Key: hunter2' -d 'password=hunter2' https://login.test/in",
    }),
  );
  const query = `{ scan(scanId: ${imported.id}) { vulnerabilities { vulnerabilities { evidence } } } }`;
  const shown = JSON.stringify(await (await share(admin, { scanId: imported.id })).call(query));
  expect(shown).toBe(JSON.stringify(await admin.call(query)).replace(/(Bearer )?hunter2/g, '***'));
  expect(shown.match(/\*\*\*/g)).toHaveLength(7);
});

test('a public scan is open to guests until it is made private, or its organisation is archived', async () => {
  const owner = await server.register();
  const id = await land(owner, 'open.test');
  const [findingId] = await findingIds(owner, id);
  await land(owner, 'open.test', [{ path: '/a', message: 'Seen in private' }]);
  const open = (by) => guestOf(server).call(`{ publicReport(${by}) { scanId ${FINDINGS} } }`);
  const expectClosed = async () => {
    for (const by of [`scanId: ${id}`, `vulnerabilityId: ${findingId}`, 'scanId: 999999'])
      await expect(open(by)).rejects.toThrow('There is no public scan at this address.');
  };

  await expectClosed();
  await setPublic(owner, id, true);
  expect(await open(`scanId: ${id}`)).toMatchObject({
    vulnerabilities: { vulnerabilities: [{ technicalDetail: 'Seen at /a' }] },
  });
  expect(await open(`vulnerabilityId: ${findingId}`)).toEqual(await open(`scanId: ${id}`));
  await setPublic(owner, id, false);
  await expectClosed();
  await setPublic(owner, id, true);
  await archive(owner);
  await expectClosed();
});

test('shared pages are kept from search engines and send no Referer', async () => {
  for (const path of ['/scan/1/share/token', '/scan/share/access/vuln/id/1/token', '/public/scan/1']) {
    const { headers } = await fetch(server.url + path);
    expect([headers.get('x-robots-tag'), headers.get('referrer-policy')]).toEqual([
      'noindex, nofollow',
      'no-referrer',
    ]);
  }
});

test('wrong tokens are throttled, and right ones still work', async () => {
  const visitor = await share(admin, { scanId });
  const altered = new Client(server, { 'x-sharedaccess': visitor.token.slice(1) });
  for (let tries = 0; tries < 20; tries++)
    expect(await refusal(altered)).toMatch(/^401 This link is not valid/);
  expect(await refusal(altered)).toMatch(/^429 Too many tries/);
  expect(await visitor.call('{ scan { id } }')).toEqual({ id: scanId });
});
