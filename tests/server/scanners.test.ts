import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { attemptPath } from '@/scan/scanner-protocol';
import { watchScanners } from '@/server/areas/scanners/presence';
import { remoteScanJob } from '@/server/areas/scans/events';
import { wakeJob } from '@/server/queue/jobs';
import { canMakeNamespace } from '../support/namespace';
import { isMissing } from '../support/programs';
import { Client } from '../support/server/client';
import { addScanner, HEALTH, scannerWith, startLab } from '../support/server/scanners';
import { useServer } from '../support/server/server';

const server = useServer();
const LONG_AGO = new Date('2020-01-01');
const SITE = 'http://10.0.0.5/';

const START = `mutation ($urls: [String]!, $zone: String, $scannerId: Int, $excludeHosts: [String!]) {
  createWebScan(urls: $urls, zone: $zone, scannerId: $scannerId, excludeHosts: $excludeHosts) { scan { id } } }`;
const start = async (admin, more = {}) =>
  (await admin.call(START, { urls: [SITE], zone: 'office', ...more })).scan.id;
const SCAN = `query ($id: Int) { scan(scanId: $id) {
  progress waitTime scannerName options { zone scannerId } job { step } assets { id zone } } }`;
const scanOf = (admin, id) => admin.call(SCAN, { id });
const assetsOf = async (admin, searchQuery) =>
  (
    await admin.call(
      'query ($searchQuery: String) { ngAssets(searchQuery: $searchQuery) { assets { id zone } } }',
      { searchQuery },
    )
  ).assets;

const FINDING = {
  dna: 'made-up',
  checkId: 'missing-csp',
  title: 'No policy',
  risk: 'LOW',
  confidence: 'certain',
  cwe: [],
  message: 'It has none.',
  place: { kind: 'origin', origin: 'http://10.0.0.5' },
  evidence: [],
};
const result = (more = {}) => ({
  type: 'result',
  result: {
    asset: { kind: 'ipv4', key: '10.0.0.5', zone: 'public' },
    observation: { live: true },
    coverage: [],
    findings: [FINDING],
    ...more,
  },
});
const done = (...events) => ({ events, ending: { type: 'done' } });

async function office() {
  const admin = await server.register();
  return { admin, scanner: await addScanner(admin) };
}

const silence = (scanId) =>
  server.platform.db
    .updateTable('scannerAttempt')
    .set({ heardTime: LONG_AGO })
    .where('scanId', '=', scanId)
    .execute();
const sendAway = ({ id }) =>
  server.platform.db
    .updateTable('scanner')
    .set({ seenTime: LONG_AGO, awaitedTime: LONG_AGO })
    .where('id', '=', id)
    .execute();

test("a scanner's key opens only the scans that are routed to it", async () => {
  const { admin, scanner } = await office();
  const [neighbour, elsewhere] = [await addScanner(admin), await addScanner(admin, 'plant')];
  const foreign = (await office()).scanner;
  await scanner.poll();
  const id = await start(admin, { scannerId: scanner.id });
  await admin.until(SCAN, { id }, ({ job }) => job.step?.startsWith('Waiting for a scanner'));
  for (const other of [neighbour, elsewhere, foreign])
    expect((await other.poll({ wantsScan: true })).claim).toBeUndefined();

  const claim = await scanner.ask('claim');
  expect(claim.plan.scope.allowPrivate).toEqual([]);
  for (const other of [neighbour, foreign]) expect(await other.send(claim, done(result()))).toBe(409);
  for (const headers of [
    scanner.client.headers,
    { authorization: `Token ${scanner.key}` },
    { 'x-api-key': scanner.key },
  ])
    expect((await new Client(server, headers).send('{ me { id } }')).status).toBe(401);

  const { key } = await admin.call('mutation ($id: Int!) { rotateScannerKey(scannerId: $id) { key } }', {
    id: scanner.id,
  });
  const rotated = scannerWith(server, key);
  expect([await scanner.renew(claim), await rotated.renew(claim)]).toEqual([401, 409]);
  expect((await rotated.ask('claim')).attempt).toBeGreaterThan(claim.attempt);
  for (const one of [scanner, neighbour])
    await admin.call('mutation ($id: Int!) { revokeScanner(scannerId: $id) { scanner { id } } }', {
      id: one.id,
    });
  expect((await rotated.poll()).errors[0].message).toBe('This scanner was revoked.');
  expect((await admin.scanEnd(id)).error).toContain('The network zone "office" has no scanner.');
  await expect(start(admin)).rejects.toThrow('has no scanner');
});

test('what a scanner sends is checked, and a fault saves nothing', async () => {
  const { admin, scanner } = await office();
  const faults = [
    [
      done(result({ asset: { kind: 'ipv4', key: '10.0.0.6', zone: 'office' } })),
      "10.0.0.6, which is not among the scan's",
    ],
    [
      done(result({ findings: [{ ...FINDING, place: { kind: 'url', url: 'http://other.test/' } }] })),
      'a finding on other.test',
    ],
    [done(result({ findings: [{ ...FINDING, risk: 'DIRE' }] })), 'wrong shape (at result.findings.0.risk)'],
    [done(result(), result()), 'two results for 10.0.0.5'],
    [done(), 'no result'],
    [Buffer.from('not packed'), 'a damaged message'],
    [gzipSync(Buffer.alloc(65 * 2 ** 20), { level: 1 }), 'over 64 MB at once'],
  ];
  // More than the server has slots for, and all held at once.
  const claims = [];
  while (claims.length < faults.length) {
    await start(admin);
    claims.push(await scanner.ask('claim'));
    await Promise.all(claims.map(scanner.renew));
  }
  for (const [index, [batch]] of faults.entries()) expect(await scanner.send(claims[index], batch)).toBe(200);
  for (const [index, [, words]] of faults.entries())
    expect((await admin.scanEnd(claims[index].scanId)).error).toContain(words);
  expect(await assetsOf(admin)).toEqual([]);
});

test('a rescan, a monitor and a verification go to the zone of their asset', async () => {
  const { admin, scanner } = await office();
  const id = await start(admin);
  const claim = await scanner.ask('claim');
  const first = { events: [result()] };
  const statuses = [
    await scanner.send(claim, first),
    await scanner.send(claim, first),
    await scanner.send(claim, done(), 3),
  ];
  expect([...statuses, await scanner.send(claim, done(), 2)]).toEqual([200, 200, 400, 200]);
  expect(await admin.scanEnd(id)).toMatchObject({ progress: 'done' });
  const [asset] = await assetsOf(admin, "zone = 'office'");
  expect(await scanOf(admin, id)).toMatchObject({ scannerName: scanner.name, assets: [asset] });
  expect(await assetsOf(admin, "zone = 'public'")).toEqual([]);

  await admin.call('mutation ($id: Int!) { rescan(scanId: $id) { scan { id } } }', { id });
  // From here on, only the asset says where it is.
  await admin.call('mutation ($id: Int!) { deleteScan(scanId: $id) { message } }', { id });
  const [{ key }] = (await admin.call('{ tickets { tickets { key } } }')).tickets;
  await admin.call('mutation ($key: String!) { verifyFix(ticketKey: $key) { scans { id } } }', { key });
  const { monitor } = await admin.call(
    `mutation ($ids: [Int!]) { createMonitor(monitor: { name: "Nightly", schedule: { cron: "0 3 29 2 *" }, assetIds: $ids }) { monitor { id } } }`,
    { ids: [asset.id] },
  );
  await admin.call('mutation ($id: Int!) { runMonitor(monitorId: $id) { run { id } } }', monitor);
  const { scans } = await admin.call('{ scans { scans { options { zone } } } }');
  expect(scans.map(({ options }) => options.zone)).toEqual(['office', 'office', 'office']);

  await addScanner(admin, 'plant');
  const { plans } = await admin.call(
    'query ($ids: [Int!]) { previewMonitor(assetIds: $ids, zone: "plant") { plans { obstacle } } }',
    { ids: [asset.id] },
  );
  expect(plans[0].obstacle).toContain('It is in the network zone "office"');
});

test("an app's file is downloaded, and the app stays one asset", async () => {
  const { admin, scanner } = await office();
  const { scan } = await admin.call(
    'mutation ($file: Upload!) { createMobileScan(assetType: "android", application: $file, zone: "office") { scan { id } } }',
    { file: new File(['the build'], 'shop.apk') },
  );
  const claim = await scanner.ask('claim');
  const file = (number) => scanner.client.fetch(`${attemptPath(claim)}/files/${number}`);
  expect(await (await file(claim.plan.target.path)).text()).toBe('the build');
  expect((await file(99)).status).toBe(404);
  await scanner.send(
    claim,
    done(result({ asset: { kind: 'android', key: 'com.example.shop', zone: 'office' }, findings: [] })),
  );
  await admin.scanEnd(scan.id);
  expect(await assetsOf(admin)).toMatchObject([{ zone: 'public' }]);
});

test('an app goes to the scanner with a device, and its hosts are reached from no other zone', async () => {
  const { admin, scanner: bare } = await office();
  const bench = await addScanner(admin);
  const withDevice = { health: { ...HEALTH, devices: ['Pixel 7'] } };
  await bench.poll();
  await bench.poll(withDevice);
  const file = new File(['the build'], 'shop.apk');
  const { scan } = await admin.call(
    `mutation ($file: Upload!) { createMobileScan(assetType: "android", application: $file, scanProfile: "Full Scan",
      appHosts: ["10.0.0.5"], zone: "office") { scan { id } } }`,
    { file },
  );
  const later = await start(admin);
  await admin.until(SCAN, scan, ({ job }) => job.step?.startsWith('Waiting for a scanner'));
  expect((await bare.ask('claim')).scanId).toBe(later);
  const asset = { kind: 'android', key: 'com.example.shop', zone: 'public' };
  const findings = [{ ...FINDING, checkId: 'cleartext-request', risk: 'HIGH' }];
  await bench.send(await bench.ask('claim', withDevice), done(result({ asset, findings })));
  await admin.scanEnd(scan.id);

  const { uiRule } =
    await admin.call(`mutation { createUiRule(uiRule: { name: "Orders", platform: android, purpose: walk,
    steps: [{ action: "click", selector: "text=Orders" }] }) { uiRule { id } } }`);
  const TRY = `mutation { tryUiRule(uiRuleId: ${uiRule.id}, scanId: ${scan.id}) { trial { id } } }`;
  const { trial } = await admin.call(TRY);
  expect((await bare.poll({ wantsScan: true })).claim).toBeUndefined();
  expect((await bench.ask('claim', withDevice)).plan.trial).toBe(true);

  for (const { id } of [bare, bench])
    await admin.call(`mutation { revokeScanner(scannerId: ${id}) { scanner { id } } }`);
  const TRIAL = 'query ($id: Int!) { uiTrial(uiTrialId: $id) { state message } }';
  expect((await admin.until(TRIAL, trial, ({ message }) => message)).message).toBe(
    `The key of the scanner ${bench.name} was withdrawn during the scan.`,
  );
  const [{ key }] = (await admin.call('{ tickets { tickets { key } } }')).tickets;
  const VERIFY = `mutation ($file: Upload!) { verifyFix(ticketKey: "${key}", application: $file) { scans { id } } }`;
  await expect(admin.call(VERIFY, { file })).rejects.toThrow('"office" has no scanner');
  await expect(admin.call(TRY)).rejects.toThrow('"office" has no scanner');
});

test('windows, exclusions and the emergency stop hold for a remote scan', async () => {
  const { admin, scanner } = await office();
  await admin.call(
    'mutation { createNgAssets(assets: [{ ipv4: { host: "10.0.0.5" }, zone: "office" }]) { errors { message } } }',
  );
  const [asset] = await assetsOf(admin);
  const closedDay = ['MON', 'TUE', 'WED', 'THU', 'FRI', 'SAT', 'SUN'][(new Date().getUTCDay() + 2) % 7];
  await admin.call(
    `mutation ($id: Int!) { updateScanSafety(assetId: $id, windows: [{ days: [${closedDay}], start: "01:00", end: "02:00" }]) { __typename } }`,
    asset,
  );
  const waiting = await start(admin, { urls: ['http://wiki.corp.test/'] });
  expect(await scanner.ask('lookUp')).toEqual(['wiki.corp.test']);
  await expect
    .poll(async () => {
      const reply = await scanner.poll({ wantsScan: true, addresses: [['wiki.corp.test', ['10.0.0.5']]] });
      return !reply.claim && (await scanOf(admin, waiting)).waitTime;
    })
    .toEqual(expect.any(String));
  await admin.call('mutation ($id: Int!) { stopScan(scanId: $id) { scan { id } } }', { id: waiting });

  const id = await start(admin, { urls: ['http://10.0.0.6/'], excludeHosts: ['10.0.0.7'] });
  const claim = await scanner.ask('claim');
  expect(claim.plan.scope.exclude).toEqual(['10.0.0.7/32']);
  expect(await scanner.renew(claim)).toBe(200);
  await admin.call('mutation { stopAllScans(reason: "Outage") { __typename } }');
  expect(await scanner.renew(claim)).toBe(409);
  expect((await scanOf(admin, id)).progress).toBe('stopped');
});

test('a scan that loses its scanner starts over, and fails when none is left', async () => {
  const { admin, scanner } = await office();
  const id = await start(admin);
  const stale = await scanner.ask('claim');
  await server.restart();
  const claim = await scanner.ask('claim');
  expect([await scanner.send(stale, done(result())), await scanner.renew(claim)]).toEqual([409, 200]);

  const { db } = server.platform;
  await sendAway(scanner);
  await silence(id);
  await admin.until(SCAN, { id }, ({ job }) => job.step?.includes('None can take it now'));
  const { attempts } = await admin.call(
    'query ($id: Int!) { scanner(scannerId: $id) { attempts { isRunning isCutOff } } }',
    { id: scanner.id },
  );
  expect(attempts).toEqual([stale, claim].map(() => ({ isRunning: false, isCutOff: true })));
  const { jobId } = await db
    .updateTable('scan')
    .set({ createdTime: LONG_AGO })
    .where('id', '=', id)
    .returning('jobId')
    .executeTakeFirst();
  await wakeJob(server.contextOf(admin), remoteScanJob, jobId);
  expect((await admin.scanEnd(id)).error).toBe(
    `The scanner ${scanner.name} stopped answering during the scan. No scanner of the network zone "office" could take the scan for 10 minutes.`,
  );

  await watchScanners.run(server.platform);
  await watchScanners.run(server.platform);
  await scanner.poll();
  const { notifications } = await admin.call('{ notifications { notifications { message } } }');
  expect(
    notifications
      .map(({ message }) => /^Scanner [\w ]+/.exec(message)?.[0])
      .filter(Boolean)
      .sort(),
  ).toEqual(['Scanner back online', 'Scanner offline']);
});

test('a scanner of another version gets no scan, and is shown as such', async () => {
  const { admin, scanner } = await office();
  await start(admin);
  expect(
    (await scanner.poll({ version: '0.0.1', health: 'reshaped', wantsScan: true })).claim,
  ).toBeUndefined();
  expect(
    await admin.call('query ($id: Int!) { scanner(scannerId: $id) { state versionProblem } }', {
      id: scanner.id,
    }),
  ).toEqual({
    state: 'WRONG_VERSION',
    versionProblem: expect.stringContaining('The scanner runs Glacis 0.0.1 and the server runs'),
  });
});

describe.skipIf(isMissing('unshare', canMakeNamespace()))('across network namespaces', () => {
  test('two networks hold 10.0.0.5, and a scanner that is killed is replaced', async () => {
    const { admin, scanner: doomed } = await office();
    const [spare, plant] = [await addScanner(admin), await addScanner(admin, 'plant')];
    const inOffice = await start(admin);
    const inPlant = await start(admin, { zone: 'plant' });
    const outOfRange = await start(admin, { zone: 'plant', urls: ['http://10.0.1.5/'] });
    const [first] = await Promise.all([startLab(server, doomed, 'hangs'), startLab(server, plant, 'nginx')]);
    await first.says('The site was asked for /');
    await first.kill();
    // A renewal may still be on its way.
    await expect
      .poll(() => silence(inOffice).then(async () => (await scanOf(admin, inOffice)).progress))
      .toBe('not_started');
    await startLab(server, spare, 'Apache');

    for (const id of [inOffice, inPlant]) expect(await admin.scanEnd(id)).toMatchObject({ progress: 'done' });
    expect((await scanOf(admin, inOffice)).scannerName).toBe(spare.name);
    expect(await assetsOf(admin, "fingerprint.name = 'nginx'")).toMatchObject([{ zone: 'plant' }]);
    expect((await assetsOf(admin, "host = '10.0.0.5'")).map(({ zone }) => zone).sort()).toEqual([
      'office',
      'plant',
    ]);
    expect((await admin.scanEnd(outOfRange)).error).toContain(
      'start the scanner with --allow-private 10.0.1.5/32',
    );
  });
});
