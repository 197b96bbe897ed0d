import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { planAssetScans } from '@/server/areas/scans/asset-scan-service';
import { checksOwedAnSbom, insertScanFile } from '@/server/areas/scans/build-file-store';
import { ExchangeRecorder } from '@/server/areas/scans/exchange-recorder';
import { pruneDaily } from '@/server/areas/scans/retention/job';
import { pagesWithFindings } from '@/server/areas/scans/revisit-store';
import { getScan, insertScan } from '@/server/areas/scans/scan-store';
import { insertUiNode } from '@/server/areas/scans/ui-node-store';
import { transact } from '@/server/context';
import { writeFile } from '@/server/files/files';
import { appLog, harFile } from '../../support/captures';
import { captureFile, sessionPackets } from '../../support/packets';
import { appResult, hostResult, landBuild, landResults } from '../../support/server/results';
import { useServer } from '../../support/server/server';

const server = useServer();
const ADD =
  'mutation ($id: Int!, $file: Upload!) { addCapture(scanId: $id, file: $file) { capture { id } } }';
const REMOVED = /^Retention removed the .* of scan \d+ on \d{4}-\d\d-\d\d\./;

async function organisation() {
  const admin = await server.register();
  const query = async (text) => (await sql.raw(text).execute(server.platform.db)).rows;
  const ours = `organisation_id = ${admin.organisationId}`;
  return Object.assign(admin, {
    context: server.contextOf(admin),
    rows: (table, columns = '*') => query(`select ${columns} from ${table} where ${ours} order by 1`),
    build: async (version, findings = [], scan) =>
      (await landBuild(server, admin, appResult({ version }, findings), scan)).id,
    /** Makes all of its scans so far 40 days older. */
    async age() {
      await server.idle();
      await query(`update scan set end_time = end_time - interval '40 days' where ${ours}`);
    },
    keep: (days) => admin.call(`mutation { updateOrganisation(${days}) { organisation { id } } }`),
    preview: (days) => admin.call(`{ retentionPreview(${days}) { appCount appBytes scanCount } }`),
    scan: (id, fields) => admin.call(`{ scan(scanId: ${id}) { ${fields} } }`),
    async expectGone(operations, routes) {
      for (const operation of operations)
        expect((await admin.send(operation)).errors?.[0], operation).toMatchObject({
          message: expect.stringMatching(REMOVED),
          extensions: { code: 'GONE' },
        });
      for (const route of routes) {
        const reply = await admin.fetch(route);
        expect([reply.status, (await reply.json()).errors[0].message]).toEqual([
          410,
          expect.stringMatching(REMOVED),
        ]);
      }
    },
  });
}

async function prune() {
  await pruneDaily.run(server.platform);
  await server.idle();
}

const mark = async (admin, scanId, state) => {
  const { build } = await admin.scan(scanId, 'build { id }');
  await admin.call(`mutation { updateBuild(buildId: ${build.id}, state: ${state}) { build { id } } }`);
};
const names = async (admin) => (await admin.rows('file', 'name')).map(({ name }) => name);

test('old app files go, but none that is current, live, recently scanned or in use', async () => {
  const [admin, other] = [await organisation(), await organisation()];
  const old = await admin.build('old', [{ checkId: 'debuggable-app' }]);
  for (const role of ['mapping', 'sbom'])
    await insertScanFile(admin.context, {
      scanId: old,
      role,
      fileId: (await writeFile(admin.context, role, [role])).id,
    });
  await mark(admin, await admin.build('retired'), 'RETIRED');
  await mark(admin, await admin.build('released'), 'RELEASED');
  await admin.build('branch', [], { branch: 'topic' });
  const busy = await admin.build('busy');
  await admin.build('recent');
  const current = await admin.build('current');
  for (const version of ['old', 'current']) await other.build(version);
  await Promise.all([admin.age(), other.age()]);
  await admin.build('recent', [], { branch: 'topic' });
  const { title, type, profile, target, source, branch, observedTime } = await getScan(admin.context, busy);
  const fileId = (await writeFile(admin.context, 'busy.apk', ['busy'])).id;
  await insertScan(admin.context, { title, type, profile, target, source, branch, observedTime, fileId });
  const results = () =>
    Promise.all(
      ['finding', 'sighting', 'ticket', 'asset_history', 'build'].map((table) => admin.rows(table)),
    );
  const before = [await results(), await names(admin)];

  await prune();
  expect(await admin.preview('appRetentionDays: 41')).toMatchObject({ appCount: 0 });
  expect(await admin.preview('appRetentionDays: 30')).toEqual({
    appCount: 3,
    appBytes: 'oldretiredbranch'.length,
    scanCount: 0,
  });
  expect([await results(), await names(admin)], 'neither the default nor a preview removes anything').toEqual(
    before,
  );

  await admin.keep('appRetentionDays: 30');
  await prune();
  await prune();
  expect(await names(admin)).toEqual([
    'busy.apk',
    'busy.apk',
    'current.apk',
    'recent.apk',
    'recent.apk',
    'released.apk',
    'sbom',
  ]);
  expect(await names(other)).toEqual(['current.apk', 'old.apk']);
  expect(await results()).toEqual(before[0]);
  const audited = (await admin.rows('audit')).filter(({ action }) => action.startsWith('retention.'));
  expect(audited).toMatchObject([
    { action: 'retention.prune-apps', detail: { days: 30, scanIds: [old, old + 1, old + 3] } },
  ]);
  expect(
    await admin.scan(old, 'appPrunedTime recordsPrunedTime build { prunedTime } ide { hasApp }'),
  ).toEqual({
    appPrunedTime: expect.any(String),
    recordsPrunedTime: null,
    build: { prunedTime: expect.any(String) },
    ide: { hasApp: false },
  });
  await admin.expectGone(
    [
      `mutation { rescan(scanId: ${old}) { scan { id } } }`,
      `{ scan(scanId: ${old}) { ide { file(path: "a") { size } } } }`,
      `{ scan(scanId: ${old}) { ide { markers { title } } } }`,
      `{ scan(scanId: ${current}) { ide { fileChanges(otherScanId: ${old}) { notes } } } }`,
    ],
    [`/apis/scan/${old}/ide/download`, `/apis/scan/${old}/ide/1/download`],
  );

  const [{ assetId }] = await admin.rows('build', 'asset_id');
  expect(
    await checksOwedAnSbom(admin.context, await getScan(admin.context, current), assetId, ['debuggable-app']),
    'a build without an SBOM still cannot verify what the pruned one showed with its own',
  ).toEqual(['debuggable-app']);
  await admin.build('old');
  expect((await admin.scan(old, 'build { prunedTime }')).build.prunedTime).toBeNull();
  await admin.call(`mutation { deleteScan(scanId: ${old}) { message } }`);
});

test('the file that a monitor would rescan stays, though a later build is listed', async () => {
  const admin = await organisation();
  const [, kept, deleted] = [await admin.build('1'), await admin.build('2'), await admin.build('3')];
  await mark(admin, deleted, 'RELEASED');
  await admin.call(`mutation { deleteScan(scanId: ${deleted}) { message } }`);
  await admin.age();
  await admin.keep('appRetentionDays: 1');
  await prune();
  expect(await names(admin)).toEqual(['2.apk']);
  const [{ assetId }] = await admin.rows('build', 'asset_id');
  expect(await planAssetScans(admin.context, [assetId])).toMatchObject([
    { buildScanId: kept, obstacle: null },
  ]);
});

test("a web scan's records go in batches, and its findings can still be verified", async () => {
  const admin = await organisation();
  const request = (path) => ({ method: 'GET', url: `https://shop.test${path}`, headers: [] });
  const finding = {
    path: '/info',
    checkId: 'exposed-phpinfo',
    evidence: [{ kind: 'http', request: request('/info') }],
  };
  const { id } = await landResults(server, admin, [hostResult('shop.test', [finding])]);
  const paths = Array.from({ length: 2100 }, (_, at) => (at === 7 ? '/info' : `/page-${at}`));
  const recorder = new ExchangeRecorder({ transact: (work) => transact(admin.context, work) }, id);
  await recorder.add(
    paths.map((path) => ({
      time: new Date().toISOString(),
      milliseconds: 1,
      purpose: 'crawl',
      request: request(path),
    })),
  );
  await insertUiNode(admin.context, id, {
    id: 1,
    parentId: null,
    path: '/',
    title: '',
    scenarios: [],
    parentScenario: '',
  });
  await admin.age();
  const { ide } = await admin.scan(id, 'ide { revision }');

  expect(await admin.preview('recordRetentionDays: 30')).toMatchObject({ scanCount: 1 });
  await admin.keep('recordRetentionDays: 30');
  await prune();
  for (const table of ['exchange_batch', 'ui_node', 'agent_log']) expect(await admin.rows(table)).toEqual([]);
  expect(await admin.rows('exchange', 'url')).toEqual([{ url: 'https://shop.test/info' }]);
  expect(await pagesWithFindings(admin.context, await getScan(admin.context, id), ['shop.test'])).toEqual([
    'https://shop.test/info',
  ]);
  expect(await admin.scan(id, 'ide { revision }')).not.toEqual({ ide });
  expect(await admin.preview('recordRetentionDays: 30')).toMatchObject({ scanCount: 0 });
  const lists = ['httpExchanges', 'apiEndpoints', 'logs', 'stackTraces', 'agentLogs', 'callUiNodes'];
  await admin.expectGone(
    [
      'exchanges { __typename }',
      'exchange(number: 8) { time }',
      `ide { httpExchange(scanId: ${id}, number: 8) { time } }`,
      'ide { httpFolders { id } }',
      'ide { callUiNode(id: 1) { id } }',
      ...lists.map((list) => `ide { ${list} { __typename } }`),
    ].map((fields) => `{ scan(scanId: ${id}) { ${fields} } }`),
    [`/apis/scan/${id}/traffic/har`, `/apis/scan/${id}/traffic/openapi`],
  );
});

test("captures go with their scan's records, once the latest of them is old", async () => {
  const admin = await organisation();
  const id = await admin.build('1');
  const upload = (content) => admin.call(ADD, { id, file: new File([content], 'capture') });
  const add = async (content) => (await admin.scanEnd((await upload(content)).capture.id)).id;
  const pcap = await add(captureFile(sessionPackets()));
  await add(appLog(['Login', 'password=swordfish']));
  await admin.age();
  await add(harFile([{ url: 'http://api.example.com/me' }]));
  expect(await admin.preview('recordRetentionDays: 30')).toMatchObject({ scanCount: 0 });

  await admin.age();
  const findings = await admin.rows('finding', 'id, evidence, present');
  await admin.keep('recordRetentionDays: 30');
  await prune();
  for (const table of ['packet', 'ide_log', 'exchange_batch']) expect(await admin.rows(table)).toEqual([]);
  expect(await names(admin)).toEqual(['1.apk']);
  expect(await admin.rows('finding', 'id, evidence, present')).toEqual(findings);
  await admin.expectGone(
    [`{ scan(scanId: ${id}) { ide { pcapFiles { packets { __typename } } } } }`],
    [`/apis/scan/${pcap}/traffic/pcap`],
  );
  await expect(upload(appLog())).rejects.toThrow(REMOVED);
});

test('a setting is a whole number of days within the limits, or null', async () => {
  const admin = await organisation();
  const read = async () =>
    (await admin.call('{ me { organisation { settings { appRetentionDays recordRetentionDays } } } }'))
      .organisation.settings;
  for (const days of ['appRetentionDays: 0', 'recordRetentionDays: 3651']) {
    await expect(admin.keep(days)).rejects.toThrow('from 1 to 3,650 days');
    await expect(admin.preview(days)).rejects.toThrow('from 1 to 3,650 days');
  }
  await admin.keep('appRetentionDays: 90, recordRetentionDays: 7');
  await admin.keep('recordRetentionDays: null');
  expect(await read()).toEqual({ appRetentionDays: 90, recordRetentionDays: null });
});
