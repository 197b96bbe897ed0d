import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { ask as askCopilot } from '../../support/copilot/asking';
import { affectedBefore, cveRecord } from '../../support/cve';
import { before, jsonFile, osvRecord } from '../../support/osv';
import { addAssets, addOwner, jobResult } from '../../support/server/inventory';
import { appResult, hostResult, landBuild, landResults } from '../../support/server/results';
import { useServer } from '../../support/server/server';
import { replying, serve } from '../../support/web-servers';
import { zipOf } from '../../support/zip';

const server = useServer({ offline: false, logLevel: 'silent' });
const [NGINX, SSH, OKIO, GHSA] = ['CVE-2030-1001', 'CVE-2030-1002', 'CVE-2030-1003', 'GHSA-2222-3333-cccc'];
const nginxRecord = (id, fixed = '1.4.0', more = {}) =>
  cveRecord(id, affectedBefore('F5', 'NGINX Open Source', '1.0.0', fixed), more);

const ask = (client, question, more = '') =>
  client.call(
    `query ($question: AffectedQuestion!) { areWeAffected(question: $question ${more || 'numberElements: 50'}) {
      label gap notes aliases mentionedProducts affectedCount cannotTellCount notAffectedCount pageInfo { count }
      rows { assetName build verdict reason software evidence seenTime ownerName rescanProblem ticket { key } } } }`,
    { question },
  );
const byAsset = ({ rows }) =>
  Object.fromEntries(
    rows.map(({ assetName, build, verdict, reason }) => [
      [assetName.replace('.example.com', ''), build].join(' ').trim(),
      `${verdict} ${reason}`,
    ]),
  );
const like = (expected) =>
  Object.fromEntries(
    Object.entries(expected).map(([name, pattern]) => [name, expect.stringMatching(pattern)]),
  );
const act = (client, name, question, more = '') =>
  client.call(
    `mutation ($question: AffectedQuestion!) { ${name}(question: $question ${more}) { count job { id } } }`,
    { question },
  );
const importFeed = (format, name, file) =>
  server.staff.call(
    `mutation ($name: String, $files: [Upload!]!) { importAdvisoryFeed(format: ${format}, name: $name, files: $files) { feed { id } } }`,
    { name, files: [file] },
  );

function host(name, software, { port = 443, protocol = 'https' } = {}) {
  const [product, version, detail = `Server: ${product}/${version}`] = software;
  const key = /^\d/.test(name) ? name : `${name}.example.com`;
  const fingerprints = product ? [{ name: product, version, detail, type: 'server', port }] : [];
  return hostResult(key, [], { observation: { services: [{ host: key, port, protocol }], fingerprints } });
}

async function owning(admin, name, hosts) {
  const ownerId = await addOwner(admin, { name });
  await addAssets(
    admin,
    hosts.map((one) => `${one}.example.com`),
    `ownerId: ${ownerId}`,
  );
  return ownerId;
}

const okio = (version) => ({
  name: 'Okio',
  version,
  purl: `pkg:maven/com.squareup.okio/okio-jvm@${version}`,
  foundIn: 'classes.dex',
  source: 'detected',
});

beforeAll(async () => {
  const admin = (server.staff = await server.register());
  const records = [
    nginxRecord(NGINX),
    cveRecord(SSH, affectedBefore('OpenBSD', 'OpenSSH', '8.5p1', '9.8')),
    cveRecord(
      'CVE-2030-1004',
      { vendor: 'n/a', product: 'n/a' },
      { cna: { descriptions: [{ lang: 'en', value: 'OpenSSH before 9.3 leaks.' }] } },
    ),
    cveRecord('CVE-2030-1005', {}, { metadata: { state: 'REJECTED' }, cna: { replacedBy: [NGINX] } }),
  ];
  const files = Object.fromEntries(
    records.map((record) => [`cves/2030/1xxx/${record.cveMetadata.cveId}.json`, JSON.stringify(record)]),
  );
  const list = await zipOf({ 'cves.zip': await zipOf({ ...files, 'cves/delta.json': '{}' }) });
  await importFeed('cve', 'The list', new File([list], 'all_CVEs.zip.zip'));
  await importFeed(
    'osv',
    'Maven',
    jsonFile(osvRecord(GHSA, 'Maven', 'com.squareup.okio:okio', before('3.4.0'), { aliases: [OKIO] })),
  );

  server.webOwner = await owning(admin, '=Web', ['old', 'new']);
  await addAssets(admin, ['unscanned.example.com']);
  await landResults(server, admin, [
    host('old', ['nginx', '1.2.0']),
    host('other', ['nginx', '1.3.9']),
    host('new', ['nginx', '1.4.0']),
    host('ubuntu', ['nginx', '1.2.0', 'Server: nginx/1.2.0 (Ubuntu)']),
    host('hidden', ['nginx', undefined, 'Server: nginx']),
    host('silent', []),
    host('fronted', ['cloudflare', undefined, 'Server: cloudflare']),
    host('apache', ['Apache', '2.4.50']),
  ]);
  await landResults(
    server,
    admin,
    [host('shell', ['OpenSSH', '9.2p1', 'Banner: SSH-2.0-OpenSSH_9.2p1'], { port: 22, protocol: 'ssh' })],
    { type: 'network' },
  );
  for (const [version, library, isLive] of [
    ['1', '3.0.0', false],
    ['2', '3.2.0', true],
    ['3', '3.4.0', true],
  ]) {
    const { id } = await landBuild(server, admin, appResult({ version, libraries: [okio(library)] }));
    if (isLive) await admin.call(`mutation { releaseBuild(scanId: ${id}) { build { id } } }`);
  }
});

test('a CVE of a web server is answered for each asset, with the reason', async () => {
  const answer = await ask(server.staff, { id: ' cve-2030–1001 ' });
  expect(byAsset(answer)).toEqual(
    like({
      old: /^AFFECTED 1.2.0 is among the affected versions \(>=1.0.0 <1.4.0\)/,
      other: /^AFFECTED/,
      new: /^NOT_AFFECTED 1.4.0 is outside/,
      ubuntu: /^CANNOT_TELL .* a build by Ubuntu/,
      hidden: /^CANNOT_TELL The version is hidden/,
      silent: /^CANNOT_TELL Its web server does not say/,
      fronted: /^CANNOT_TELL Cloudflare answers for it/,
      unscanned: /^CANNOT_TELL It has never been scanned/,
      apache: /^NOT_AFFECTED Its scans did not see nginx/,
      shell: /^NOT_AFFECTED/,
      'com.example.notes 2': /^NOT_AFFECTED nginx is not made for such an app/,
      'com.example.notes 3': /^NOT_AFFECTED/,
    }),
  );
  expect(answer).toMatchObject({ label: NGINX, affectedCount: 2, cannotTellCount: 5, notAffectedCount: 5 });
  expect(answer.rows[0]).toMatchObject({
    software: 'nginx 1.2.0',
    evidence: 'Server: nginx/1.2.0 (port 443)',
    ownerName: '=Web',
    seenTime: expect.any(String),
  });
  const page = await ask(server.staff, { id: NGINX }, 'verdicts: [CANNOT_TELL], numberElements: 2, page: 3');
  expect([page.pageInfo.count, page.rows.length, page.affectedCount]).toEqual([5, 1, 2]);
});

test('what no scan could have seen is never "not affected"', async () => {
  expect(byAsset(await ask(server.staff, { id: SSH }))).toMatchObject(
    like({ shell: /^AFFECTED/, old: /^CANNOT_TELL Its ports have not/ }),
  );
  expect(byAsset(await ask(server.staff, { product: 'Tomcat', range: 'all' }))).toMatchObject(
    like({ old: /^CANNOT_TELL .* without showing itself/, shell: /^NOT_AFFECTED/ }),
  );
  expect(await ask(server.staff, { product: 'libwebp', range: '< 1.3.2' })).toMatchObject({
    affectedCount: 0,
    notAffectedCount: 0,
  });
  for (const [id, gap] of [
    ['CVE-2030-1004', 'No product is known'],
    ['CVE-2030-1005', `rejected, so it names no product. Ask about ${NGINX}`],
    ['CVE-2030-9999', 'No feed on this server has'],
  ])
    expect(await ask(server.staff, { id })).toMatchObject({
      gap: expect.stringContaining(gap),
      cannotTellCount: 12,
    });
  expect((await ask(server.staff, { id: 'CVE-2030-1004' })).mentionedProducts).toEqual(['OpenSSH']);
});

test('a library is answered for each live build, by any id, by the built-in list or by a typed range', async () => {
  for (const question of [
    { id: OKIO },
    { id: `https://github.com/advisories/${GHSA.toUpperCase()}` },
    { id: 'CVE-2023-3635' },
    { product: 'okio', range: '3.0 - 3.3.9' },
  ]) {
    const answers = byAsset(await ask(server.staff, question));
    expect(answers).toMatchObject(
      like({
        'com.example.notes 2': /^AFFECTED 3.2.0/,
        'com.example.notes 3': /^NOT_AFFECTED 3.4.0/,
        old: /^CANNOT_TELL/,
      }),
    );
    expect(answers).not.toHaveProperty(['com.example.notes 1']);
  }
  expect(await ask(server.staff, { id: GHSA })).toMatchObject({ label: OKIO, aliases: [GHSA] });
});

test('a typed product is suggested and read, and a doubtful question gets a message', async () => {
  const [first] = await server.staff.call('{ productSuggestions(text: "apa") { name isSeen } }');
  expect(first).toEqual({ name: 'Apache HTTP Server', isSeen: true });
  expect(await ask(server.staff, { product: 'apache httpd', range: '< 2.4.51' })).toMatchObject({
    label: 'Apache HTTP Server <2.4.51',
    affectedCount: 1,
  });
  await expect(ask(server.staff, { product: 'nginx', range: 'up to 1.4' })).rejects.toThrow(
    'Is 1.4 itself affected?',
  );
  await expect(ask(server.staff, { id: 'log4shell' })).rejects.toThrow('is not an id');
  await expect(ask(server.staff, { id: NGINX, product: 'nginx' })).rejects.toThrow('Give either');
  expect((await askCopilot(server.staff, `Are we affected by ${NGINX}?`)).text).toMatch(
    /2 affected, 5 cannot tell[^]*old\.example\.com/,
  );
  expect((await askCopilot(server.staff, 'are we affected by Apache httpd < 2.4.51')).text).toContain(
    '1 affected',
  );
});

test('a user limited to an owner sees, exports and is offered only what is theirs', async () => {
  const { staff, webOwner } = server;
  const user = await staff.invite('User');
  await staff.call(`mutation { updateUserOrganisationAccess(organisationId: ${staff.organisationId},
    organisationUserId: ${user.userId}, role: "User", ownerIds: [${webOwner}]) { message } }`);
  expect(Object.keys(byAsset(await ask(user, { id: NGINX })))).toEqual(['old', 'new']);
  expect(await user.call('{ productSuggestions(text: "openssh") { isSeen } }')).toEqual([{ isSeen: false }]);
  const { job } = await user.call(`mutation { exportAffected(question: { id: "${NGINX}" }) { job { id } } }`);
  await user.jobEnd(job.id);
  expect((await jobResult(user, job.id)).trim().split(/\r?\n/).slice(1)).toEqual([
    expect.stringMatching(/Affected,old\.example\.com,domain,.*'=Web.*nginx 1\.2\.0/),
    expect.stringContaining('Not affected,new.example.com'),
  ]);
});

test('a finding that names the CVE is evidence, even where no range is known', async () => {
  const [admin, id] = [await server.register(), 'CVE-2030-3001'];
  const naming = (name, confidence) =>
    hostResult(`${name}.example.com`, [{ title: `Bypass (${id})`, confidence }]);
  await landResults(server, admin, [
    naming('proved', 'certain'),
    naming('guessed', 'tentative'),
    host('other', []),
  ]);
  await server.idle();
  expect((await ask(admin, { id })).rows).toMatchObject([
    { verdict: 'AFFECTED', reason: `A finding names ${id}.`, evidence: expect.stringContaining('Bypass') },
    { verdict: 'CANNOT_TELL', reason: `A tentative finding names ${id}.` },
    { verdict: 'CANNOT_TELL', evidence: null },
  ]);
});

test('tickets are opened for each asset or owner, and never twice', async () => {
  const admin = await server.register();
  await owning(admin, 'Shop', ['a', 'b', 'c']);
  await landResults(server, admin, [
    host('a', ['nginx', '1.2.0']),
    host('b', ['nginx', '1.2.0']),
    host('d', ['nginx', '1.2.0']),
  ]);
  const open = async (question, more) => {
    const { count, job } = await act(admin, 'openAffectedTickets', question, more);
    if (job) expect((await admin.jobEnd(job.id)).status).toBe('SUCCESS');
    return count;
  };
  const titles = async () =>
    (await admin.call('{ tickets(numberElements: 20) { tickets { title } } }')).tickets
      .map(({ title }) => title)
      .sort();

  await Promise.all([open({ id: NGINX }, 'per: OWNER'), open({ id: NGINX.toLowerCase() }, 'per: OWNER')]);
  expect(await open({ id: NGINX }, 'per: ASSET')).toBe(0);
  expect(await open({ id: NGINX }, 'per: OWNER, verdicts: [AFFECTED, CANNOT_TELL]')).toBe(1);
  expect(await titles()).toEqual([
    `${NGINX} affects assets of Shop`,
    `${NGINX} affects assets with no owner`,
  ]);
  const keys = Object.fromEntries(
    (await ask(admin, { id: NGINX })).rows.map(({ assetName, ticket }) => [assetName[0], ticket.key]),
  );
  expect([keys.b, keys.c, keys.d === keys.a]).toEqual([keys.a, keys.a, false]);

  expect(await open({ product: 'nginx', range: '<1.3' }, 'per: ASSET, search: "d.ex"')).toBe(1);
  expect(await open({ product: 'NGINX', range: 'before 1.3' }, 'per: ASSET')).toBe(2);
  expect((await titles()).slice(2)).toEqual(
    ['a', 'b', 'd'].map((name) => `nginx <1.3 affects ${name}.example.com`),
  );
});

test('a rescan brings the answer up to date, once, and leaves another zone alone', async () => {
  const admin = await server.register();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const site = await serve(
    (request, response) =>
      void held.then(() => replying({ headers: { server: 'nginx/1.4.0' } })(request, response)),
  );
  const here = host('127.0.0.1', ['nginx', '1.2.0'], { port: site.port, protocol: 'http' });
  const elsewhere = host('127.0.0.2', ['nginx', '1.2.0']);
  elsewhere.asset.zone = 'plant';
  await landResults(server, admin, [here, elsewhere], { urls: [site.url] });

  expect((await act(admin, 'rescanAffected', { id: NGINX })).count).toBe(2);
  expect(await act(admin, 'rescanAffected', { id: NGINX }, 'search: "127.0.0.1"')).toEqual({
    count: 0,
    job: null,
  });
  release();
  await admin.until(
    `{ areWeAffected(question: { id: "${NGINX}" }) { notAffectedCount } }`,
    {},
    ({ notAffectedCount }) => notAffectedCount === 1,
  );
  expect((await ask(admin, { id: NGINX })).rows).toMatchObject([
    { verdict: 'AFFECTED', rescanProblem: expect.stringContaining('plant') },
    { verdict: 'NOT_AFFECTED', software: 'nginx 1.4.0' },
  ]);
});

test('records are fetched only when switched on: those that KEV names, and those asked about', async () => {
  const { staff, platform } = server;
  const [named, asked, broken] = ['CVE-2030-2001', 'CVE-2030-2002', 'CVE-2030-2003'];
  const bodies = {
    [named]: JSON.stringify(nginxRecord(named)),
    [asked]: JSON.stringify(nginxRecord(asked, '1.3.0')),
    [broken]: '{"cveMe',
  };
  const source = await serve(({ url }, response) => {
    const body = bodies[url.replace('/api/cve/', '')];
    response.writeHead(body ? 200 : 404).end(body ?? '{"error":"CVE_RECORD_DNE"}');
  });
  const entry = { cveID: named, vendorProject: 'F5', product: 'NGINX', dateAdded: '2020-01-02' };
  await importFeed('kev', null, jsonFile({ dateReleased: '2020-01-03', count: 1, vulnerabilities: [entry] }));
  Object.assign(platform.config, { sourceUrl: { cve: `${source.url}api/cve` } });
  expect(byAsset(await ask(staff, { id: named })).old).toBe('CANNOT_TELL No range of versions is known.');
  expect(source.seen.requests).toEqual([]);

  Object.assign(platform.config, { source: ['cve'] });
  onTestFinished(() => void Object.assign(platform.config, { source: [] }));
  expect(await staff.call('mutation { fetchAdvisoryFeeds(format: cve) { problems } }')).toEqual({
    problems: [],
  });
  expect(source.seen.requests[0].url).toBe(`/api/cve/${named}`);
  expect((await ask(staff, { id: asked })).affectedCount).toBe(1);
  expect((await ask(staff, { id: broken })).notes).toEqual([expect.stringContaining('could not be fetched')]);
  expect((await ask(staff, { id: 'CVE-2030-2004' })).notes).toEqual([
    expect.stringContaining('no published record'),
  ]);
  expect([
    (await ask(staff, { id: named })).affectedCount,
    (await ask(staff, { id: asked })).affectedCount,
  ]).toEqual([2, 1]);
  expect(source.seen.requests.filter(({ url }) => url.endsWith(asked))).toHaveLength(1);
});

test('a damaged file leaves the records as they were, and a later record replaces an earlier one', async () => {
  await expect(importFeed('cve', 'The list', new File(['{"cveMetadata":'], 'cut.json'))).rejects.toThrow(
    'cut short',
  );
  await expect(importFeed('cve', 'The list', jsonFile({ CVE_data_meta: {} }))).rejects.toThrow(
    'older format',
  );
  expect((await ask(server.staff, { id: NGINX })).affectedCount).toBe(2);
  await importFeed(
    'cve',
    'Correction',
    jsonFile(nginxRecord(NGINX, '1.3.0', { metadata: { dateUpdated: '2030-02-01T00:00:00Z' } })),
  );
  expect((await ask(server.staff, { id: NGINX })).affectedCount).toBe(1);
});
