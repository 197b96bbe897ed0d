import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, utimesSync } from 'node:fs';
import { createServer } from 'node:http';
import { afterAll, beforeAll, describe, expect, inject, test, vi } from 'vitest';
import { backUp, restore } from '@/server/backup/commands';
import { transact } from '@/server/context';
import { FileCache } from '@/server/files/file-cache';
import { keepUpload, sweepFiles, Upload, writeFile } from '@/server/files/files';
import { LANES } from '@/server/queue/courier';
import { startServer } from '@/server/start';
import { startWorker } from '@/server/start-worker';
import { isMissing } from '../../support/programs';
import { scratchPath, writeTemporary } from '../../support/scratch';
import { startSeaweed, weed } from '../../support/seaweed';
import { Client, register } from '../../support/server/client';
import { inCluster } from '../../support/server/cluster';
import { testConfig } from '../../support/server/config';
import { runSql } from '../../support/server/postgres';
import { useServer } from '../../support/server/server';

const { postgresUrl } = inject('database');
const cannotRun = !postgresUrl || isMissing('SeaweedFS', weed);
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

describe.skipIf(cannotRun)('a server and a worker that share an S3 store', () => {
  let store, admin, worker;
  beforeAll(async () => {
    store = await startSeaweed();
    for (const [name, value] of Object.entries(store.env)) vi.stubEnv(name, value);
  });
  afterAll(async () => {
    vi.unstubAllEnvs();
    await store?.stop();
  });
  const secretKeyFile = writeTemporary(randomBytes(32).toString('hex'));
  const server = useServer(() => ({ fileStore: `${store.url}/one`, secretKeyFile, worker: false }));
  const another = (changes) => ({ ...server.platform.flags, dataFolder: scratchPath('other'), ...changes });
  beforeAll(async () => {
    admin = await server.register();
    worker = await startWorker(another({ dataFolder: scratchPath('workers') }));
  });
  afterAll(() => worker?.close());

  test("the worker reads what the server stored, and the server serves the worker's result", async () => {
    expect(worker.platform.publicUrl).toBe(server.url);
    const bytes = randomBytes(9 * 1024 ** 2);
    const { hash } = await writeFile(server.contextOf(admin), 'two-parts', [bytes]);
    expect(sha256(readFileSync(await worker.platform.files.localPath(hash)))).toBe(hash);

    await admin.call(
      'mutation { createNgAssets(assets: [{ domain: { name: "a.example.test" } }]) { errors { message } } }',
    );
    const { job } = await admin.call('mutation { exportAssets { job { id } } }');
    expect(await admin.jobEnd(job.id)).toMatchObject({ status: 'SUCCESS' });
    expect(await (await admin.fetch(`/apis/job/result/${job.id}/`)).text()).toContain('a.example.test');

    await store.client.putObject(`one/files/${sha256('true')}`, 'altered');
    await expect(worker.platform.files.localPath(sha256('true'))).rejects.toThrow('checksum');
    await server.platform.db.deleteFrom('file').where('hash', '=', hash).execute();
  });

  test('a sweep takes no bytes that another process is storing, or stores again', async () => {
    const { files } = server.platform;
    const writtenBefore = () => files.writtenBefore(new Date(Date.now() + 60_000));
    const sweep = () => sweepFiles.run({ ...worker.platform, files: { ...files, writtenBefore } });
    const [orphan, late, open] = await Promise.all(
      ['orphan', 'late', 'open'].map(async (text) => new Upload(text, await files.receive([text]))),
    );
    const gate = new EventTarget();
    const kept = once(gate, 'kept');
    const storing = transact(server.contextOf(admin), async (context) => {
      await keepUpload(context, open);
      gate.dispatchEvent(new Event('kept'));
      await once(gate, 'swept');
    });
    await kept;
    await sweep().finally(() => gate.dispatchEvent(new Event('swept')));
    await storing;
    expect(await files.has(late.hash)).toBe(false);
    await keepUpload(server.contextOf(admin), late);
    expect(await Promise.all([orphan, late, open].map(({ hash }) => files.has(hash)))).toEqual([
      false,
      true,
      true,
    ]);
  });

  test('stopping a scan ends it on the worker', async () => {
    const site = createServer().listen(0, '127.0.0.1');
    await once(site, 'listening');
    const asked = once(site, 'request');
    const id = await admin.startWebScan(`http://127.0.0.1:${site.address().port}/`);
    const [{ socket }] = await asked;
    const left = new Promise((resolve) => socket.once('close', resolve));
    await admin.call('mutation ($id: Int!) { stopScan(scanId: $id) { __typename } }', { id });
    await left;
    site.close();
    expect(await admin.scanEnd(id)).toMatchObject({ progress: 'stopped' });
  });

  test('a process with another key, store or credential is refused', async () => {
    const start = (changes) => startServer(another(changes));
    await Promise.all([
      expect(startWorker(another({ secretKeyFile: scratchPath('other.key') }))).rejects.toThrow(
        'another secret key',
      ),
      expect(start({ fileStore: undefined })).rejects.toThrow('another file store'),
    ]);
    await expect(start({ fileStore: `${store.url}/two` })).rejects.toThrow('another file store');
    await expect(start({ fileStore: store.url.replace('//', '//id:hidden@') })).rejects.toThrow(
      /^--file-store takes no credentials. Set \w+ and \w+.$/,
    );
    vi.stubEnv('AWS_SECRET_ACCESS_KEY', 'a wrong one');
    await expect(start())
      .rejects.toThrow('answered 403 (SignatureDoesNotMatch). Check AWS_ACCESS_KEY_ID')
      .finally(() => vi.stubEnv('AWS_SECRET_ACCESS_KEY', store.env.AWS_SECRET_ACCESS_KEY));
  });

  test('a restore moves the files to another store, which alone is then accepted', async () => {
    const { hash } = await writeFile(server.contextOf(admin), 'moved', ['moved']);
    await backUp(server.platform.flags, scratchPath('moving.tar'), true);
    const name = `moved_${randomBytes(8).toString('hex')}`;
    await runSql(`${postgresUrl}postgres`, `create database ${name}`);
    const storage = { dataFolder: scratchPath('moved'), databaseUrl: postgresUrl + name };
    const fileStore = `${store.url}/moved`;
    expect(await restore(scratchPath('moving.tar'), { ...storage, fileStore }, false)).toMatchObject({
      missing: 0,
    });
    expect(await (await store.client.getObject(`moved/files/${hash}`)).text()).toBe('moved');

    const start = (changes) => startServer(testConfig({ ...storage, worker: false, ...changes }));
    await expect(start()).rejects.toThrow('Name it with --file-store');
    await expect(start({ fileStore: `${store.url}/one` })).rejects.toThrow('another installation');
    await (await start({ fileStore })).close();
  });
});

test('the cache drops the file that was used longest ago, and none that a scan may still need', async () => {
  const contents = new Map(['aaaa', 'bbbb', 'cccc', 'dddd'].map((text) => [sha256(text), text]));
  const [a, b, c, d] = contents.keys();
  mkdirSync(scratchPath('cached/incoming'), { recursive: true });
  const cache = new FileCache(scratchPath('cached'), (hash) => [contents.get(hash)], {
    bytes: 8,
    sparedMs: 600_000,
  });
  const paths = [await cache.pathOf(a), await cache.pathOf(b)];
  for (const file of paths) utimesSync(file, 0, 0);
  await cache.pathOf(a);
  paths.push(await cache.pathOf(c), await cache.pathOf(d));
  expect(paths.map(existsSync)).toEqual([true, false, true, true]);
});

const SCANS = Number(process.env.GLACIS_TEST_SCANS ?? 200);
/** So that tickets are opened all through the run, each by scans that race for it. */
const SCANS_OF_A_SITE = 4;
const APP_EVERY = 20;
const APP = 'tests/fixtures/android/shop-vulnerable.apk';
const SLOTS = 3 * LANES.scans;

test.runIf(process.env.GLACIS_TEST_FULL && !cannotRun)(
  `each of ${SCANS} scans ends once and no ticket is doubled, while workers are killed and the database restarts`,
  { timeout: 3_600_000 },
  ({ annotate }) =>
    inCluster({ sites: Math.ceil(SCANS / SCANS_OF_A_SITE) }, async (cluster) => {
      const { addServer, addWorker, postgres, urls, rows, until, stall, beforeInsert } = cluster;
      const count = async (from) => (await rows(`select count(*)::int from ${from}`))[0].count;
      const [first, second] = await Promise.all([addServer(), addServer()]);
      const [admin, calm] = [await register(first), await register(second)];
      const through = [admin, new Client(second, admin.headers)];
      const ofBacklog = `organisation_id = ${admin.organisationId}`;

      for (let index = 0; index < SCANS; index++) {
        const client = through[index % 2];
        if (index % APP_EVERY === APP_EVERY - 1) await client.startAppScan(APP);
        else await client.startWebScan(urls[Math.floor(index / SCANS_OF_A_SITE)]);
      }
      const workers = await Promise.all([addWorker(), addWorker(), addWorker()]);

      await until('select from scan where end_time is not null');
      const late = await calm.startWebScan(urls[0]);
      await until(`select from scan where id = ${late} and end_time is not null`);
      const overtaking = await count(`scan, scan late
        where late.id = ${late} and scan.${ofBacklog} and scan.start_time between late.created_time and late.start_time
          and scan.id <> late.id`);
      const waiting = await count(`scan where ${ofBacklog} and start_time is null`);
      expect(overtaking, 'only scans that had a slot already begin before it').toBeLessThanOrEqual(SLOTS);
      expect(waiting, 'it ends while the backlog waits').toBeGreaterThan(SCANS / 2);

      async function kill(...indexes) {
        await Promise.all(indexes.map((index) => workers[index].stop('SIGKILL')));
        for (const index of indexes) workers[index] = addWorker();
      }
      const mishaps = [
        () => stall(SLOTS, () => kill(0)),
        () => stall(SLOTS, () => postgres.restart('SIGINT', 3000)),
        () => beforeInsert('ticket_edit', () => kill(0, 1, 2)),
        () => beforeInsert('ticket_edit', () => postgres.restart('SIGQUIT', 0)),
      ];
      for (const [index, mishap] of mishaps.entries()) {
        await until(
          `select from scan where start_time is not null offset ${Math.floor((SCANS * (index + 1.5)) / 7)}`,
        );
        await mishap();
        workers.splice(0, 3, ...(await Promise.all(workers)));
      }
      await cluster.idle(3_000_000);
      // What one scan of each kind gives when nothing goes wrong.
      await calm.scanApp(APP);
      await cluster.idle();

      expect([first, second, ...workers].map((one) => one.isRunning() || one.output())).toEqual(
        Array(5).fill(true),
      );
      expect(
        await rows(`select progress, error, count(*)::int from scan where ${ofBacklog} group by 1, 2`),
      ).toEqual([{ progress: 'done', error: null, count: SCANS }]);
      expect(
        await rows(`select count(*)::int as ends, count(distinct detail ->> 'scanId')::int as scans
          from audit where action = 'scan.end' and ${ofBacklog}`),
      ).toEqual([{ ends: SCANS, scans: SCANS }]);
      expect(await rows(`select name, error from job where status <> 'SUCCESS'`)).toEqual([]);
      const rerun = await count('job where attempt > 1');
      expect(await count('job where failures > 0'), 'kills cut scans off').toBeGreaterThanOrEqual(
        LANES.scans,
      );

      const sightings = ({ organisationId }) =>
        rows(`select distinct type, (select count(*)::int from sighting where scan_id = scan.id)
          from scan where organisation_id = ${organisationId} order by 1`);
      expect(await sightings(admin), 'each scan has all of its findings').toEqual(await sightings(calm));

      const opened = ({ organisationId }) =>
        rows(`select type, count(*)::int from ticket_edit join scan on scan.id = scan_id
          where scan.organisation_id = ${organisationId} and edit_type = 'CREATED' group by 1 order by 1`);
      const [app, site] = await opened(calm);
      expect(await opened(admin)).toEqual([app, { ...site, count: site.count * urls.length }]);
      const total = app.count + site.count * urls.length;
      for (const client of through) {
        const { tickets } = await client.call('{ tickets(numberElements: -1) { tickets { status } } }');
        expect(tickets).toEqual(Array(total).fill({ status: 'OPEN' }));
      }
      await annotate(
        `${total} tickets; ${rerun} scans ran again; the late scan let ${overtaking} go first, and ended while ${waiting} waited`,
      );
    }),
);
