// Follows the guide as its reader would. Each command is taken from the Markdown.
import { cpSync, existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startPracticeZone } from '@/demo/practice-zone';
import { GUIDE } from '@/features/support/manual/contents';
import { pageAt } from '../../support/manual/pages';
import { readerOf } from '../../support/manual/reader';
import { logIn, PASSWORD, register } from '../../support/server/client';
import { freePort } from '../../support/server/postgres';
import { SHORT_LIVED, spawnServer } from '../../support/server/process';
import { freshStorage } from '../../support/server/server';
import { replying, routing, serve } from '../../support/web-servers';

const SERVER = 'https://glacis.example.com';
const LOCAL = 'http://127.0.0.1:4100';
const SITE = 'https://staging.example.com';
const EMAIL = 'reader@example.test';

let server, storage;
beforeAll(async () => {
  storage = await freshStorage();
  const flags = ['--port', '0', '--offline', '--open-registration', '--allow-private', '127.0.0.0/8'];
  const env = { GLACIS_DATA: storage.dataFolder, GLACIS_DATABASE_URL: storage.databaseUrl };
  server = await spawnServer(flags, { ...SHORT_LIVED, env });
});
afterAll(async () => {
  await server?.stop();
  rmSync(storage.dataFolder, { recursive: true, force: true });
});

const slow = (title, steps) => test.runIf(process.env.GLACIS_TEST_FULL)(title, steps, 600_000);
const keyOf = async (admin, role) =>
  (await admin.call(`mutation { createApiKey(role: ${role}) { secretKey } }`)).secretKey;

test('each shell block is run here, or says why not', () => {
  const parts = Array.from(
    readFileSync(new URL(import.meta.url), 'utf8').matchAll(/\.(?:run|start)\('(.+?)'/g),
    ([, part]) => part,
  );
  const left = GUIDE.flatMap((name) => pageAt(`docs/${name}.md`).blocks).filter(
    ({ language, code, notRun }) =>
      language === 'sh' && !notRun && !parts.some((part) => code.includes(part)),
  );
  expect(left).toEqual([]);
});

describe('first scan', () => {
  slow('a server starts, and its first account scans the sample', async () => {
    expect(JSON.parse(readFileSync('package.json', 'utf8')).scripts.start).toMatch(
      /&& node dist\/glacis.js serve$/,
    );
    const port = await freePort();
    const standIns = { 'npm start': 'glacis serve', [LOCAL]: `http://127.0.0.1:${port}` };
    const reader = readerOf('first-scan', standIns, { GLACIS_PORT: String(port), GLACIS_OFFLINE: 'true' });
    const admin = await register(await reader.start('npm start'));
    expect(await admin.scanApp(reader.at('dist/samples/shop-vulnerable.apk'))).toMatchObject({
      progress: 'done',
    });
    const { tickets } = await admin.call('{ tickets { tickets { key } } }');
    expect(tickets).not.toEqual([]);
  });

  test('an app is scanned with no server', async () => {
    const reader = readerOf('first-scan');
    await reader.run('glacis scan dist/samples');
    expect(existsSync(reader.at('data'))).toBe(false);
  });

  slow('so are a site and a host', async () => {
    const site = await serve(replying());
    const { port } = new URL(site.url);
    const reader = readerOf('first-scan', { [SITE]: site.url, '192.0.2.10': '127.0.0.1', '22,443': port });
    expect(await reader.run('--output report.html')).toContain('1 host answered, with 1 open port.');
    expect(reader.read('report.html')).toMatch(/^<!doctype html>[^]*Content.Security.Policy/i);
  });
});

slow('discovery finds names by guessing and in a certificate log', async () => {
  const names = ['example.com', 'api.example.com', 'checkout-eu1.example.com'];
  const zone = await startPracticeZone({
    records: names.map((name) => ({ type: 'A', name, data: '127.0.0.1' })),
  });
  onTestFinished(zone.close);
  const log = await serve(replying({ body: JSON.stringify([{ name_value: names[2] }]) }));
  // A visit would go to ports 80 and 443, which are not the test's.
  const local = `--dns-server ${zone.server} --source-url crtsh=${log.url} --skip certificates,pages,app-links --rate 0`;
  const reader = readerOf('discovery', { 'discover example.com': `discover example.com ${local}` });

  expect(await reader.run('--source crtsh')).toContain(names[2]);
  await reader.run('> found.json');
  const found = JSON.parse(reader.read('found.json')).candidates.map(({ key }) => key);
  expect(found).toContain(names[1]);
  expect(found).not.toContain(names[2]);
});

slow('triage: the next build verifies one ticket, and leaves a false positive alone', async () => {
  const admin = await register(server, { email: EMAIL });
  const reader = readerOf('triage', { [LOCAL]: server.url });
  const ticketOf = async (check) =>
    (
      await admin.call(
        `{ tickets(knowledgeBaseId: "${check}") { tickets { key status riskRating priority createdTime dueDate } } }`,
      )
    ).tickets[0];

  await reader.run('glacis login', { input: `${EMAIL}\n${PASSWORD}\n` });
  const debuggable = await ticketOf('debuggable-app');
  expect(debuggable).toMatchObject({ status: 'OPEN', riskRating: 'HIGH', priority: 'P1' });
  expect((new Date(debuggable.dueDate) - new Date(debuggable.createdTime)) / 86_400_000).toBeCloseTo(30);

  const { key } = await ticketOf('cleartext-traffic');
  await admin.call(
    `mutation { updateTicket(ticketKey: "${key}", ticket: { status: FALSE_POSITIVE, reason: "A trial" }) { ticket { key } } }`,
  );
  await reader.run('shop-fixed.apk');
  expect(await ticketOf('debuggable-app')).toMatchObject({ status: 'FIXED_VERIFIED' });
  expect(await ticketOf('cleartext-traffic')).toMatchObject({ status: 'FALSE_POSITIVE' });
});

test('the extension is downloaded with no login', async () => {
  const reader = readerOf('extension', { [SERVER]: server.url });
  await reader.run('glacis-chrome.zip');
  for (const browser of ['chrome', 'firefox'])
    expect(readFileSync(reader.at(`glacis-${browser}.zip`), 'latin1')).toMatch(/^PK[^]*manifest\.json/);
});

describe('CI', () => {
  async function pipeline(key) {
    const reader = readerOf('ci', { [SERVER]: server.url, 'glk_…': key });
    reader.put('app-release.apk', readFileSync(reader.at('dist/samples/shop-vulnerable.apk')));
    return reader;
  }

  slow('a severe finding fails the build, and then passes on a branch as nothing new', async () => {
    const reader = await pipeline(await keyOf(await register(server), 'USER'));
    await reader.run('apis/client/glacis.mjs', { status: 1 });
    for (const ending of ['sarif', 'xml', 'md'])
      expect(reader.read(`glacis-reports/glacis.${ending}`)).toMatch(/debuggable/i);
    expect(await reader.run('--new-only')).toContain('new-checkout');
  });

  test('a refused key fails it too', async () => {
    const reader = await pipeline('glk_unknown');
    expect(await reader.run('apis/client/glacis.mjs', { status: 2 })).toContain('API key');
  });
});

slow('operating: a server is started, watched and backed up, and its copy opens', async () => {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const variables = { GLACIS_PORT: String(port), GLACIS_OFFLINE: 'true' };
  const reader = readerOf('operating', { '/var/lib/glacis': 'live', [LOCAL]: url }, variables);
  const live = await reader.start('glacis serve');
  await expect(register({ url }, { email: EMAIL })).rejects.toThrow('link');
  await register({ url }, { email: EMAIL, setupToken: /setup=(\S+)/.exec(live.output())[1] });

  expect(await reader.run('glacis doctor')).toMatch(/^Database +ok[^]*^glacis_workers 1$/m);
  expect(await reader.run('glacis backup')).toContain('Backed up');
  await reader.run('glacis restore');
  await reader.run('glacis restore', { status: 2 });
  expect(reader.read('restored/secret.key')).toBe(reader.read('live/secret.key'));

  const copy = await spawnServer(['--port', '0', '--offline', '--data', reader.at('restored')], SHORT_LIVED);
  onTestFinished(() => copy.stop());
  await logIn(copy, EMAIL);
});

describe('writing a check', () => {
  const json = { 'content-type': 'application/json' };
  const startSite = () =>
    serve(
      routing({
        '/': { headers: json, body: '{}' },
        '/status': { headers: json, body: '{"settings": {}}' },
        '/internal/status': { headers: json, body: '{"settings": {}}' },
        '/.git/config': { body: '[core]\n' },
      }),
    );
  const writerFor = (site, variables?) =>
    readerOf('writing-a-check', { [SITE]: `${site.url} --rate 0` }, variables);

  test('the starter is the module of the page, and finds its flaw', async () => {
    const reader = writerFor(await startSite());
    await reader.run('agent new status-page');
    const shown = pageAt('docs/writing-a-check.md').blocks.find(({ language }) => language === 'ts');
    expect(reader.read('status-page/agent.ts')).toBe(shown.code);
    expect(await reader.run('--agent status-page')).toContain('/internal/status answered with status 200.');
  });

  slow('the template finds its flaw', async () => {
    const reader = writerFor(await startSite());
    await reader.run('agent new our-templates');
    reader.save('our-templates/templates/open-git-config.yaml');
    await reader.run('--agent our-templates');
  });

  slow("a published agent runs in the organisation's scans, and opens a ticket", async () => {
    const [admin, site] = [await register(server), await startSite()];
    const reader = writerFor(site, { GLACIS_URL: server.url, GLACIS_API_KEY: await keyOf(admin, 'ADMIN') });
    await reader.run('agent new status-page');
    await reader.run('agent publish');
    const { scan } = await admin.call(
      `mutation { createWebScan(urls: ["${site.url}"], scanProfile: "Full Web Scan", qps: 0) { scan { id } } }`,
    );
    await admin.until(
      `{ scan(scanId: ${scan.id}) { progress } }`,
      {},
      ({ progress }) => progress === 'done',
      300_000,
    );
    const { tickets } = await admin.call('{ tickets(numberElements: -1) { tickets { title } } }');
    expect(tickets).toContainEqual({ title: expect.stringContaining('Status page is open to anyone') });
  });

  slow(
    'a built-in check passes its tests and the conventions, in a copy of the checkout',

    async () => {
      const reader = readerOf('writing-a-check', {}, { NO_COLOR: '1', npm_config_update_notifier: 'false' });
      for (const part of [
        'src',
        'scripts',
        'docs',
        'tests/support',
        'tests/checks',
        'tests/conventions',
        'package.json',
        'tsconfig.json',
        'vitest.config.ts',
      ])
        cpSync(part, reader.at(part), { recursive: true });
      for (const part of ['node_modules', 'tests/fixtures']) symlinkSync(path.resolve(part), reader.at(part));
      reader.save('src/checks/web/backend-named.ts');
      reader.save('tests/checks/web/backend-named.test.ts');
      const list = reader.read('src/checks/web-checks.ts').replace(/^\];/m, 'backendNamed,\n];');
      reader.put('src/checks/web-checks.ts', `import { backendNamed } from './web/backend-named';\n${list}`);

      expect(await reader.run('npm run docs:checks')).toMatch(/Test Files +2 passed/);
      expect(reader.read('docs/checks.md')).toContain('`backend-named`');
    },
  );
});
