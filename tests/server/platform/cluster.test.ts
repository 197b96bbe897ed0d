import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, utimesSync } from 'node:fs';
import { createServer } from 'node:http';
import { afterAll, beforeAll, describe, expect, inject, test, vi } from 'vitest';
import { backUp, restore } from '@/server/backup/commands';
import { transact } from '@/server/context';
import { FileCache } from '@/server/files/file-cache';
import { keepUpload, sweepFiles, Upload, writeFile } from '@/server/files/files';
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
const SITES = 10;

test.runIf(process.env.GLACIS_TEST_FULL && !cannotRun)(
  `each of ${SCANS} scans ends once and no ticket is doubled, while workers are killed and the database restarts`,
  { timeout: 3_600_000 },
  () =>
    inCluster({ sites: SITES }, async ({ addServer, addWorker, postgres, urls, rows, until, idle }) => {
      const servers = [addServer(), addServer()];
      const workers = await Promise.all([addWorker(), addWorker(), addWorker()]);
      const [first, second] = await Promise.all(servers);
      const [admin, calm] = [await register(first), await register(second)];
      const through = [admin, new Client(second, admin.headers)];
      await calm.scanUrls(urls[0]);
      const [{ count: perSite }] = await rows('select count(*)::int from ticket');
      expect(perSite).toBeGreaterThan(0);

      for (let index = 0; index < SCANS; index++) await through[index % 2].startWebScan(urls[index % SITES]);
      const kill = async (index) => {
        await workers[index].stop('SIGKILL');
        workers[index] = await addWorker();
      };
      const mishaps = [
        () => kill(0),
        () => postgres.restart('SIGINT', 3000),
        () => kill(1),
        () => postgres.restart('SIGQUIT', 0),
      ];
      for (const [index, mishap] of mishaps.entries()) {
        await until(
          `select from scan where end_time is not null offset ${Math.floor((SCANS * (index + 0.5)) / 6)}`,
        );
        await mishap();
      }
      await idle(3_000_000);

      expect([first, second, ...workers].map((one) => one.isRunning() || one.output())).toEqual(
        Array(5).fill(true),
      );
      expect(await rows('select progress, error, count(*)::int from scan group by 1, 2')).toEqual([
        { progress: 'done', error: null, count: SCANS + 1 },
      ]);
      expect(
        await rows(`select count(*)::int as ends, count(distinct detail ->> 'scanId')::int as scans
          from audit where action = 'scan.end'`),
      ).toEqual([{ ends: SCANS + 1, scans: SCANS + 1 }]);
      expect(await rows(`select name, error from job where status <> 'SUCCESS'`)).toEqual([]);
      expect((await rows('select from job where attempt > 1')).length).toBeGreaterThan(0);
      for (const client of through) {
        const { tickets } = await client.call('{ tickets(numberElements: -1) { tickets { status } } }');
        expect(tickets).toEqual(Array(perSite * Math.min(SITES, SCANS)).fill({ status: 'OPEN' }));
      }
    }),
);
