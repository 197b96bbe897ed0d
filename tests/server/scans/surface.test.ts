import { once } from 'node:events';
import { connect } from 'node:net';
import { createServer } from 'node:http';
import { afterAll, afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { startPracticeServices } from '@/demo/practice-services';
import { startPracticeZone } from '@/demo/practice-zone';
import { hostAsset } from '@/domain/asset';
import { formatPorts } from '@/domain/network-target';
import { WEEKDAYS } from '@/domain/scan-window';
import { identify } from '@/scan/identity';
import { ExchangeRecorder } from '@/server/areas/scans/exchange-recorder';
import { planOf } from '@/server/areas/scans/plan';
import { guards } from '@/server/areas/scans/safety-store';
import { getScan } from '@/server/areas/scans/scan-service';
import { insertScan } from '@/server/areas/scans/scan-store';
import { lookUpHere, termsOf } from '@/server/areas/scans/terms';
import { planVerification } from '@/server/areas/tickets/verify-plan';
import { transact } from '@/server/context';
import { decide, plantCandidates } from '../../support/server/discovery';
import { addAssets, addOwner } from '../../support/server/inventory';
import { hostResult, landResults } from '../../support/server/results';
import { useServer } from '../../support/server/server';
import { replying, serve } from '../../support/web-servers';

const HOUR_MS = 3_600_000;
const NAMES = {
  'shop.test': '127.0.0.1',
  'blog.test': '127.0.0.1',
  'db.test': '127.9.0.7',
  'inside.test': '10.0.0.9',
};

let zone;
const server = useServer(async () => {
  zone = await startPracticeZone({
    records: Object.entries(NAMES).map(([name, data]) => ({ type: 'A', name, data })),
  });
  return { dnsServer: zone.server };
});
afterAll(() => zone.close());

let user;
beforeEach(async () => void (user = await server.register({ organisationName: 'Acme' })));
afterEach(() => vi.restoreAllMocks());

const create = async (kind, args, variables) =>
  (
    await user.call(
      `mutation ${variables ? '($file: Upload)' : ''} { create${kind}Scan(${args}) { scan { id } } }`,
      variables,
    )
  ).scan.id;
const scanQuery = (id, fields) => `{ scan(scanId: ${id}) { ${fields} } }`;
const read = (id, fields) => user.call(scanQuery(id, fields));
const waiting = (id) =>
  user.until(scanQuery(id, 'progress waitTime notice job { status step }'), {}, ({ waitTime }) => waitTime);
const tickets = async () => (await user.call('{ tickets { tickets { id status } } }')).tickets;
const contextOf = () => server.contextOf(user);

/** A daily window, in hours from now. */
function windowIn(from, to) {
  const [start, end] = [from, to].map((hours) =>
    new Date(Date.now() + hours * HOUR_MS).toISOString().slice(11, 16),
  );
  return [{ days: WEEKDAYS, start, end }];
}

async function protect(host, safety) {
  const [assetId] = await addAssets(user, [host]);
  const change = (values) =>
    user.call(
      `mutation ($assetId: Int!, $passiveOnly: Boolean, $windows: [ScanWindowInput!], $timeZone: String) {
        updateScanSafety(assetId: $assetId, passiveOnly: $passiveOnly, windows: $windows, timeZone: $timeZone) { safety { passiveOnly } } }`,
      { assetId, ...values },
    );
  await change(safety);
  return { assetId, change };
}

async function planFor(scanId) {
  const scan = await getScan(contextOf(), scanId);
  const terms = await termsOf(scan, await guards(contextOf()), lookUpHere(contextOf(), scan));
  return planOf(contextOf(), scan, terms);
}

/** A scan that no job runs. */
async function stored(values) {
  const scan = {
    title: 'Stored',
    type: 'network',
    profile: 'Fast Scan',
    target: '',
    source: 'glacis',
    branch: '',
  };
  return (await insertScan(contextOf(), { ...scan, observedTime: new Date(), ...values })).id;
}

const EXCHANGE = { time: new Date().toISOString(), milliseconds: 1.5 };
const recorderFor = (scanId, limits) =>
  new ExchangeRecorder({ transact: (work) => transact(contextOf(), work) }, scanId, limits);

const addLogin = async (name, more = '') =>
  (
    await user.call(
      `mutation { createTestCredentials(testCredentials: { name: "${name}", basic: { login: "tester", password: "basic-secret" } ${more} }) { testCredentials { id } } }`,
    )
  ).testCredentials.id;

/** A site that never answers, and tells when its visitor comes and goes. */
async function stalledSite() {
  const site = await serve(() => undefined);
  return {
    ...site,
    visited: () => expect.poll(() => site.seen.requests.length, { timeout: 60_000 }).toBeGreaterThan(0),
    left: () =>
      expect
        .poll(() => site.seen.requests.every(({ socket }) => socket.destroyed), { timeout: 10_000 })
        .toBe(true),
  };
}

describe('options', () => {
  const WEB = 'urls: ["https://shop.test/"]';

  test('bad ones are refused at once, and leave no scan', async () => {
    const elsewhere = await addLogin('Elsewhere', ', hosts: ["shop.test"]');
    const refusals = [
      ['Network', 'networks: ["2001:db8::/64"]', 'over the limit'],
      ['Network', 'networks: ["db.test"], ports: "22,99999"', 'out of range'],
      [
        'Network',
        'networks: ["db.test"], scanProfile: "Full Web Scan"',
        'Choose from: Fast Scan, Full Scan, Attack',
      ],
      ['Network', 'networks: ["127.9.0.8/30"], excludeHosts: ["127.9.0.0/24"]', 'Nothing is left to scan'],
      ['Web', `${WEB}, scanProfile: "Attack Surface Scan"`, 'Choose from: Fast Scan, Full Web Scan.'],
      ['Web', `${WEB}, filteredUrlRegexes: ["(open"]`, 'not a regular expression'],
      ['Web', `${WEB}, qps: -1`, 'The rate must be from 0'],
      ['Web', `${WEB}, maxPages: 0`, 'The page limit must be from 1'],
      ['Web', `${WEB}, credentialIds: [999999]`, 'not found'],
      ['Web', `${WEB}, credentialIds: [${elsewhere}], proxy: "blog.test:3128"`, 'not for blog.test'],
      ['Web', `${WEB}, proxy: "socks5://me:hunter2@blog.test"`, /^Write the proxy like(?!.*hunter2)/],
      [
        'Web',
        `${WEB}, proxy: "me:hunter2@inside.test:3128"`,
        /^The proxy cannot be used(?!.*hunter2).*--allow-private/,
      ],
    ];
    for (const [kind, args, message] of refusals)
      await expect(create(kind, args), args).rejects.toThrow(message);
    const file = new File(['just words'], 'api.yaml');
    await expect(
      create('Web', `${WEB}, scanProfile: "Full Scan", apiSchema: $file`, { file }),
    ).rejects.toThrow('api.yaml cannot be used');
    await expect(create('Web', `${WEB}, apiSchema: $file`, { file })).rejects.toThrow('Only a Full Web Scan');
    expect((await user.call('{ scans { pageInfo { count } } }')).pageInfo.count).toBe(0);
  });

  test("a rescan repeats all of them, and the proxy's password is nowhere in clear", async () => {
    await protect('shop.test', { windows: windowIn(2, 3) });
    const login = await addLogin('Tester');
    const file = new File(
      [JSON.stringify({ openapi: '3.0.0', paths: { '/items': { get: {} } } })],
      'api.json',
    );
    const first = await create(
      'Web',
      `${WEB}, scanProfile: "full scan", apiSchema: $file, proxy: "me:hunter2@blog.test:3128", qps: 5, maxPages: 9,
       filteredUrlRegexes: ["/admin\\r\\n", null], scopeUrlsRegexes: ["/shop"], credentialIds: [${login}], excludeHosts: ["A.test; *.b.test"]`,
      { file },
    );
    const { scan } = await user.call(
      `mutation { rescan(scanId: ${first}) { scan { id scanProfile options { proxy apiSchema credentialNames } } } }`,
    );
    await user.call(`mutation { deleteScan(scanId: ${first}) { message } }`);
    expect(scan).toMatchObject({
      scanProfile: 'Full Web Scan',
      options: { proxy: 'http://blog.test:3128', apiSchema: 'api.json', credentialNames: ['Tester'] },
    });
    expect(await planFor(scan.id)).toMatchObject({
      scope: {
        proxy: 'http://me:hunter2@blog.test:3128/',
        rate: 5,
        exclude: ['a.test', '*.b.test'],
        scanLabel: `scan-${scan.id}`,
      },
      target: {
        options: {
          excludePatterns: ['/admin'],
          includePatterns: ['/shop'],
          maxPages: 9,
          apiSchema: { name: 'api.json' },
          credentials: [{ label: 'Tester', password: 'basic-secret' }],
        },
      },
    });
    for (const table of ['scan', 'audit', 'job'])
      expect(JSON.stringify(await server.platform.db.selectFrom(table).selectAll().execute())).not.toMatch(
        /hunter2|basic-secret/,
      );
  });

  test('the plan spares what is passive, excluded, rejected or run by others, also inside a range', async () => {
    await protect('db.test', { passiveOnly: true });
    await protect('127.9.0.16/31', { passiveOnly: true });
    await protect('127.9.1.1', { passiveOnly: true });
    for (const [ownershipType, host] of [
      ['REJECTED', '127.9.0.25'],
      ['THIRD_PARTY_SERVICE', '127.9.0.26'],
    ])
      await addAssets(
        user,
        [host],
        `, ownerId: ${await addOwner(user, { name: ownershipType, ownershipType })}`,
      );
    const { organisationId } = user;
    await server.platform.db
      .insertInto('discoverySetting')
      .values({ organisationId, exclusions: ['127.9.0.128/25'] })
      .execute();
    const { scope, target } = await planFor(await stored({ networks: ['127.9.0.0/24'] }));
    expect(scope.passiveHosts).toEqual(['127.9.0.7', '127.9.0.16', '127.9.0.17']);
    expect(scope.exclude).toEqual(['127.9.0.128/25', '127.9.0.25']);
    expect(target.thirdParty).toEqual(['127.9.0.26']);
    await expect(create('Network', 'networks: ["127.9.0.25"]')).rejects.toThrow('marks it as not yours');
  });

  test('a sweep of a range leaves out the candidates in it that were rejected', async () => {
    const keys = ['127.9.0.30', '127.9.0.64/26', '127.9.0.0/16', '127.9.1.30'];
    const planted = [...keys, '127.9.0.31'].map((key) => [
      key,
      [],
      { type: key.includes('/') ? 'network' : 'ip' },
    ]);
    await plantCandidates(server, user, planted);
    await decide(user, 'REJECT', keys);
    const excluded = async (...networks) => (await planFor(await stored({ networks }))).scope.exclude.sort();
    expect(await excluded('127.9.0.0/24')).toEqual(['127.9.0.30', '127.9.0.64/26']);
    expect(await excluded('127.9.0.30')).toEqual([]);
  });

  test("a site follows the rules of its address, and not those of the address's other names", async () => {
    const passiveIn = async (url) =>
      (await planFor(await stored({ type: 'web', urls: [url] }))).scope.passiveHosts;
    await protect('blog.test', { passiveOnly: true });
    await protect('127.9.0.7', { passiveOnly: true });
    expect(await passiveIn('https://shop.test/')).toEqual([]);
    expect(await passiveIn('https://db.test/')).toEqual(['db.test']);
  });
});

describe('a real scan', () => {
  test('goes through its proxy with its label and login, and its requests can be searched', async () => {
    const site = await serve(replying());
    const logins = [];
    const proxy = createServer().on('connect', ({ headers }, socket) => {
      logins.push(atob(headers['proxy-authorization'].slice('Basic '.length)));
      const onward = connect(site.port, '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
      for (const end of [socket, onward]) end.on('error', () => undefined);
      socket.pipe(onward).pipe(socket);
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void proxy.close());
    const id = await create(
      'Web',
      `urls: ["${site.url}", "${site.url}100%25_off"], proxy: "me:hunter2@127.0.0.1:${proxy.address().port}", credentialIds: [${await addLogin('Tester')}]`,
    );
    expect(await user.scanEnd(id)).toMatchObject({ progress: 'done' });
    expect(new Set(logins)).toEqual(new Set(['me:hunter2']));
    expect(site.seen.requests.at(-1).headers['x-glacis-scan']).toBe(`scan-${id}`);
    expect((await read(id, 'logins { label }')).logins).toEqual([{ label: 'Tester' }]);

    const search = async (...words) =>
      (await read(id, `exchanges(searches: ${JSON.stringify(words)}) { exchanges { number url } }`)).exchanges
        .exchanges;
    const found = await search('get', '2xx', '_OFF');
    expect(new Set(found.map(({ url }) => url))).toEqual(new Set([`${site.url}100%25_off`]));
    expect(await search('404')).toEqual([]);
    const { exchange } = await read(
      id,
      `exchange(number: ${found[0].number}) { request { url headers { value } } response { body } }`,
    );
    expect(exchange).toMatchObject({ request: { url: found[0].url }, response: { body: '<p>Hello</p>' } });
    expect(JSON.stringify(exchange)).not.toContain(btoa('tester:basic-secret'));
  });

  test('of a network lists its services and verifies a fix, and a monitor keeps to its ports', async () => {
    const site = await serve(replying({ headers: { server: 'nginx/1.22.1' } }));
    const practice = await startPracticeServices({ variant: 'flawed' });
    onTestFinished(practice.close);
    const ports = formatPorts([site.port, practice.ports.telnet]);
    const id = await create(
      'Network',
      `networks: ["127.0.0.1"], ports: "${ports}", scanProfile: "Attack Surface Scan"`,
    );
    expect(await user.scanEnd(id)).toMatchObject({ progress: 'done' });
    const seen = await read(
      id,
      'answeredCount services(search: "NGINX") { services { assetId port protocol version } }',
    );
    expect(seen).toMatchObject({
      answeredCount: 1,
      services: { services: [{ port: site.port, protocol: 'http', version: '1.22.1' }] },
    });
    expect(await tickets()).toMatchObject([{ status: 'OPEN' }]);
    await practice.close();
    const { scans: verifying } = await user.call(
      'mutation { verifyFix(ticketKey: "ACME-1") { scans { id } } }',
    );
    await user.scanEnd(verifying[0].id);
    expect(await tickets()).toMatchObject([{ status: 'FIXED_VERIFIED' }]);

    const { assetId } = seen.services.services[0];
    const preview = async (profile) =>
      (
        await user.call(
          `{ previewMonitor(assetIds: [${assetId}], scanProfile: "${profile}") { plans { urls networks options { ports } } } }`,
        )
      ).plans[0];
    expect(await preview('Attack Surface Scan')).toEqual({
      urls: [],
      networks: ['127.0.0.1'],
      options: { ports },
    });
    expect(await preview('Full Web Scan')).toMatchObject({ urls: [site.url], networks: [] });

    await protect('127.0.0.1', { windows: windowIn(2, 3) });
    await user.call(
      `mutation { createMonitor(monitor: { name: "Surface", assetIds: [${assetId}], scanProfile: "Attack Surface Scan", schedule: { intervalMinutes: 1440 } }) { monitor { id } } }`,
    );
    const { scans } = await user.call(
      '{ scans(scanProfiles: ["attack surface scan"], assetTypes: ["network"]) { scans { title options { ports } } } }',
    );
    expect(scans[0]).toEqual({ title: '127.0.0.1 (Surface)', options: { ports } });
  });
});

describe('scan windows', () => {
  test('scans wait without a worker, say until when, and start when the window opens', async () => {
    const site = await serve(replying());
    const { change } = await protect('shop.test', { windows: windowIn(2, 3) });
    const ids = [];
    // More than there are workers.
    for (let count = 0; count < 3; count++)
      ids.push(await user.startWebScan(`http://shop.test:${site.port}/`));
    for (const id of ids) {
      const scan = await waiting(id);
      expect(scan).toMatchObject({
        progress: 'not_started',
        job: { status: 'NOT_STARTED', step: scan.notice },
      });
      expect(scan.notice).toMatch(/scan window of shop\.test, which opens at .* UTC/);
      expect((Date.parse(scan.waitTime) - Date.now()) / HOUR_MS).toBeCloseTo(2, 0);
    }
    expect(site.seen.connections).toBe(0);
    for (const id of ids.slice(1)) await user.call(`mutation { stopScan(scanId: ${id}) { scan { id } } }`);
    await change({ windows: windowIn(-1, 1) });
    expect(await user.scanEnd(ids[0])).toMatchObject({ progress: 'done' });
    expect(await read(ids[0], 'waitTime notice')).toEqual({ waitTime: null, notice: null });
  });

  test('a scan starts by itself at the opening, and is cut off at the close', async () => {
    const site = await stalledSite();
    const windows = windowIn(2, 3);
    await protect('127.0.0.1', { windows });
    const realNow = Date.now;
    let ahead = Math.floor((realNow() + 2 * HOUR_MS) / 60_000) * 60_000 - 900 - realNow();
    vi.spyOn(Date, 'now').mockImplementation(() => realNow() + ahead);
    const id = await user.startWebScan(site.url);
    await site.visited();
    ahead += 2 * HOUR_MS;
    expect((await user.scanEnd(id)).error).toMatch(`The scan window of 127.0.0.1 closed at`);
    await site.left();
  });

  test('a running scan goes back to waiting when its asset gets a window that is closed', async () => {
    const site = await stalledSite();
    const id = await user.startWebScan(site.url);
    await site.visited();
    await protect('127.0.0.1', { windows: windowIn(2, 3) });
    expect(await waiting(id)).toMatchObject({ progress: 'not_started' });
    await site.left();
  });

  test('bad rules are refused', async () => {
    await expect(protect('shop.test', { timeZone: 'Mars/Olympus' })).rejects.toThrow('not a time zone');
    await expect(
      protect('blog.test', { windows: [{ days: [], start: '1:00', end: '2:00' }] }),
    ).rejects.toThrow('at least one day');
    await expect(protect({ text: 'Acme', type: 'org' }, { passiveOnly: true })).rejects.toThrow(
      'Only domains',
    );
  });
});

test("the switch stops one organisation's scans, and refuses new ones until an admin lifts it", async () => {
  const site = await stalledSite();
  const { assetId } = await protect('shop.test', { windows: windowIn(2, 3) });
  const ids = [await user.startWebScan(site.url), await user.startWebScan('https://shop.test/')];
  const { monitor } = await user.call(
    `mutation { createMonitor(monitor: { name: "M", assetIds: [${assetId}], schedule: { cron: "0 3 29 2 *" } }) { monitor { id } } }`,
  );
  const [member, outsider] = [await user.invite('User'), await server.register()];
  await site.visited();

  expect(
    (await member.call('mutation { stopAllScans(reason: "Checkout is slow") { message } }')).message,
  ).toMatch('Stopped 2 scans');
  await site.left();
  for (const id of ids)
    expect(await read(id, 'progress notice')).toEqual({
      progress: 'stopped',
      notice: 'All scans of the organisation were stopped.',
    });
  expect(await user.call('{ scanStop { reason createdBy { id } } }')).toEqual({
    reason: 'Checkout is slow',
    createdBy: { id: member.userId },
  });
  expect(await outsider.call('{ scanStop { reason } }')).toBeNull();
  const starts = [
    () => user.startWebScan(site.url),
    () => user.startAppScan(new File(['text'], 'app.apk')),
    () => user.call(`mutation { rescan(scanId: ${ids[0]}) { scan { id } } }`),
    () => user.call(`mutation { runMonitor(monitorId: ${monitor.id}) { run { id } } }`),
  ];
  for (const start of starts)
    await expect(start()).rejects.toThrow('All scans of this organisation are stopped');
  const due = await user.call(
    `mutation { createMonitor(monitor: { name: "N", assetIds: [${assetId}], schedule: { intervalMinutes: 1440 } }) { monitor { lastRun { problem tally { total } } } } }`,
  );
  expect(due.monitor.lastRun).toEqual({
    problem: expect.stringContaining('are stopped'),
    tally: { total: 0 },
  });

  await expect(member.call('mutation { allowScans { message } }')).rejects.toThrow('does not allow');
  await user.call('mutation { allowScans { message } }');
  await waiting(await user.startWebScan('https://shop.test/'));
});

test('the record of requests is bounded, outlasts a stop, and goes with its scan', async () => {
  const id = await stored({ type: 'web' });
  await recorderFor(id, { count: 450, packedBytes: Infinity }).add(
    Array.from({ length: 460 }, (_, index) => ({
      ...EXCHANGE,
      purpose: 'probe',
      request: { method: 'POST', url: `https://shop.test/${index + 1}\0`, headers: [], body: 'a\nb' },
      error: 'It timed out.',
    })),
  );
  const COUNT = 'exchanges { pageInfo { count } }';
  expect(
    await read(id, `${COUNT} droppedExchanges exchange(number: 401) { request { url body } error }`),
  ).toEqual({
    exchanges: { pageInfo: { count: 450 } },
    droppedExchanges: 10,
    exchange: { request: { url: 'https://shop.test/401\uFFFD', body: 'a\nb' }, error: 'It timed out.' },
  });
  await user.call(`mutation { stopScan(scanId: ${id}) { scan { id } } }`);
  expect((await read(id, COUNT)).exchanges.pageInfo.count).toBe(450);
  await expect(read(id, 'exchange(number: 451) { error }')).rejects.toThrow('not found');
  await user.call(`mutation { deleteScan(scanId: ${id}) { message } }`);
  const left = server.platform.db.selectFrom('exchangeBatch').select('scanId').where('scanId', '=', id);
  expect(await left.execute()).toEqual([]);
});

describe('landing and verifying', () => {
  const NETWORK = { type: 'network', profile: 'Full Scan', networks: ['127.9.0.0/23'] };
  const verification = async () => planVerification(contextOf(), (await tickets())[0].id);

  function portResult(host, { open = [], ports = '1-65535', exposed = [], live = true } = {}) {
    const asset = hostAsset(host);
    const problem = {
      checkId: 'open-cache',
      title: 'Open cache',
      risk: 'HIGH',
      confidence: 'certain',
      cwe: [],
      message: 'Open.',
      evidence: [],
    };
    const services = open.map((port) => ({ host, port, protocol: 'redis' }));
    const within = live ? [{ kind: 'ports', transport: 'tcp', ports }] : [];
    return {
      asset,
      observation: {
        live,
        limits: ['The sweep met its time limit.'],
        ...(live && { services, ports: open, portRanges: ports }),
      },
      coverage: [{ checkId: 'open-cache', outcome: live ? 'passed' : 'not_run', examined: [], within }],
      findings: exposed.map((port) =>
        identify(asset, { ...problem, place: { kind: 'port', port, transport: 'tcp' } }),
      ),
    };
  }

  test('a range of hundreds lands, and only a look at its port verifies a finding', async () => {
    const range = Array.from({ length: 300 }, (_, index) =>
      portResult(`127.9.${index >> 8}.${index & 255}`, { open: [6379], exposed: index === 7 ? [6379] : [] }),
    );
    const { id } = await landResults(server, user, range, { ...NETWORK, options: '{"qps": 20}' });
    const seen = await read(
      id,
      'limits { text targetCount } services(page: 2) { pageInfo { count } services { host } }',
    );
    expect(seen.limits).toEqual([{ text: 'The sweep met its time limit.', targetCount: 300 }]);
    expect([seen.services.pageInfo.count, seen.services.services[0].host]).toEqual([300, '127.9.0.10']);
    expect((await verification()).scans).toMatchObject([
      { networks: ['127.9.0.7'], profile: 'Full Scan', model: { options: { ports: '6379', qps: 20 } } },
    ]);

    const statusAfter = async (results) =>
      (await landResults(server, user, results, NETWORK)) && (await tickets())[0].status;
    expect(await statusAfter([])).toBe('OPEN');
    expect(await statusAfter([portResult('127.9.0.7', { live: false })])).toBe('OPEN');
    expect(await statusAfter([portResult('127.9.0.7', { ports: '1-1024' })])).toBe('OPEN');
    expect(await statusAfter([portResult('127.9.0.7', { ports: '22,6000-7000' })])).toBe('FIXED_VERIFIED');
  });

  test('a crawl returns to pages with findings, but not to guessed paths, nor on a passive host', async () => {
    const get = (path) => ({ method: 'GET', url: `https://shop.test${path}`, headers: [] });
    const findings = Object.entries({
      '/.env': 'exposed-environment-file',
      '/linked-panel': 'exposed-admin-panel',
      '/page': 'missing-csp',
    }).map(([path, checkId]) => ({
      path,
      checkId,
      evidence: [{ kind: 'http', request: get(path), response: { status: 200, headers: [] } }],
    }));
    const { id } = await landResults(server, user, [hostResult('shop.test', findings)]);
    await recorderFor(id).add([
      { ...EXCHANGE, purpose: 'probe', request: get('/.env') },
      { ...EXCHANGE, purpose: 'crawl', request: get('/linked-panel') },
    ]);
    const next = await stored({ type: 'web', profile: 'Full Web Scan', urls: ['https://shop.test/'] });
    const revisited = async () => (await planFor(next)).target.options.revisit;
    expect(await revisited()).toEqual(['https://shop.test/linked-panel', 'https://shop.test/page']);
    await protect('shop.test', { passiveOnly: true });
    expect(await revisited()).toEqual([]);
  });

  test('a finding under a login is verified by a crawl with that login, from where the first began', async () => {
    await protect('shop.test', { windows: windowIn(2, 3) });
    const login = await addLogin('Tester');
    const request = { method: 'GET', url: 'https://shop.test/orders/17?q=probe', headers: [] };
    const evidence = [{ kind: 'http', request, response: { status: 200, headers: [] } }];
    await landResults(
      server,
      user,
      [hostResult('shop.test', [{ path: '/orders/17', evidence }], { login: 'Tester' })],
      {
        profile: 'Full Web Scan',
        urls: ['https://shop.test/start', 'https://blog.test/'],
        options: JSON.stringify({ credentialIds: [login], filteredUrlRegexes: ['/pay'] }),
      },
    );
    const { scans } = await user.call('mutation { verifyFix(ticketKey: "ACME-1") { scans { id } } }');
    expect(await planFor(scans[0].id)).toMatchObject({
      profile: 'Full Web Scan',
      target: {
        urls: ['https://shop.test/start'],
        options: {
          revisit: ['https://shop.test/orders/17'],
          excludePatterns: ['/pay'],
          credentials: [{ label: 'Tester' }],
        },
      },
    });

    await user.call(`mutation { deleteTestCredentials(credentialId: ${login}) { message } }`);
    expect(await verification()).toMatchObject({
      scans: [],
      otherSteps: [expect.stringContaining('login "Tester"')],
    });
    const again = await addLogin('Tester');
    expect((await verification()).scans).toMatchObject([{ model: { options: { credentialIds: [again] } } }]);
  });
});
