// A scanner that only speaks the protocol shows what a scan's process would be told, so no Chromium is started.
import { expect, test } from 'vitest';
import { hostResult, landResults } from '../support/server/results';
import { addScanner } from '../support/server/scanners';
import { useServer } from '../support/server/server';

const server = useServer();
const PASSWORD = 'lantern-in-the-attic';
const SITE = 'https://shop.test/';

const LOGIN = {
  name: 'Log in',
  purpose: 'login',
  args: [{ name: 'tenant' }],
  steps: [
    { action: 'open', url: '/{{tenant}}/login' },
    { action: 'fill', selector: 'label=Password', value: '{{password}}' },
  ],
};
const WALK = { name: 'Wizard', purpose: 'walk', steps: [{ action: 'open', url: `${SITE}wizard` }] };
const ACCOUNT = { name: 'Ann', hosts: ['shop.test'], loginPassword: { login: 'ann', password: PASSWORD } };
const ACME = [{ name: 'tenant', value: 'acme' }];

const CREATE = `mutation ($uiRule: UiRuleInput!, $fresh: [TestCredentialsInput!]) {
  createUiRule(uiRule: $uiRule, newCredentials: $fresh) { uiRule { id } } }`;
const SCAN = `mutation ($urls: [String]!, $profile: String, $scannerId: Int, $rules: [UIAutomationRuleInstanceInputType]) {
  createWebScan(urls: $urls, scanProfile: $profile, scannerId: $scannerId, uiAutomationRuleInstances: $rules) { scan { id } } }`;
const TRY = `mutation ($id: Int!, $args: [NamedValueInput!], $scannerId: Int) {
  tryUiRule(uiRuleId: $id, urls: ["${SITE}"], args: $args, scannerId: $scannerId) { trial { id } } }`;
const TRIAL =
  'query ($id: Int!) { uiTrial(uiTrialId: $id) { state message steps { description outcome screenshot } } }';

async function withRules() {
  const admin = await server.register();
  const create = async (uiRule, fresh) => (await admin.call(CREATE, { uiRule, fresh })).uiRule.id;
  const [login, walk] = [await create(LOGIN, [ACCOUNT]), await create(WALK)];
  const scanner = await addScanner(admin, 'public');
  await scanner.poll();
  const rules = [{ ruleId: login, args: ACME }, { ruleId: walk }];
  return { admin, create, login, walk, scanner, rules };
}

const stop = (admin, id) => admin.call(`mutation { stopScan(scanId: ${id}) { scan { id } } }`);

test('a scan and its rescan are told the rules, and no row holds the secret', async () => {
  const { admin, scanner, rules } = await withRules();
  const { scan } = await admin.call(SCAN, {
    urls: [SITE],
    profile: 'Full Web Scan',
    scannerId: scanner.id,
    rules,
  });
  const { plan } = await scanner.ask('claim');
  expect(plan.uiRules).toMatchObject([
    {
      login: 'Ann (tenant: acme)',
      steps: [{ url: '/acme/login' }, { value: '{{password}}' }],
      credentials: [{ password: PASSWORD, hosts: ['shop.test'] }],
    },
    { name: 'Wizard', credentials: [] },
  ]);
  await stop(admin, scan.id);
  const again = await admin.call(`mutation { rescan(scanId: ${scan.id}) { scan { id } } }`);
  expect((await scanner.ask('claim')).plan.uiRules).toEqual(plan.uiRules);
  await stop(admin, again.scan.id);
  for (const table of ['uiRule', 'testCredential', 'scan', 'job', 'audit'])
    expect(JSON.stringify(await server.platform.db.selectFrom(table).selectAll().execute())).not.toContain(
      PASSWORD,
    );
});

test('what cannot work is refused, and leaves nothing behind', async () => {
  const { admin, create, login, walk } = await withRules();
  const scan = (rule, more) =>
    admin.call(SCAN, { urls: [SITE], profile: 'Full Web Scan', rules: [rule], ...more });
  const elsewhere = { urls: ['https://other.test/'] };
  await expect(scan({ ruleId: login })).rejects.toThrow('needs a value for "tenant"');
  await expect(scan({ ruleId: login, args: ACME }, elsewhere)).rejects.toThrow('only for shop.test');
  await expect(scan({ ruleId: walk }, elsewhere)).rejects.toThrow('opens shop.test');
  await expect(scan({ ruleId: walk }, { profile: 'Fast Scan' })).rejects.toThrow('Only a Full Web Scan');
  const bare = await create({ ...LOGIN, name: 'Bare' });
  await expect(scan({ ruleId: bare, args: ACME })).rejects.toThrow('no Login & Password credential');
  await expect(create({ ...LOGIN, name: 'LOG IN' }, [{ ...ACCOUNT, name: 'Bob' }])).rejects.toThrow(
    'exists already',
  );
  expect((await admin.call('{ testCredentials { pageInfo { count } } }')).pageInfo.count).toBe(1);
  await admin.call(`mutation { deleteUiRule(uiRuleId: ${walk}) { message } }`);
  await expect(scan({ ruleId: walk })).rejects.toThrow('may have been deleted');
  await admin.call('mutation { stopAllScans(reason: "Incident") { __typename } }');
  await expect(admin.call(TRY, { id: login, args: ACME })).rejects.toThrow('are stopped');
});

test("a monitor's scans get the rules that are for their hosts", async () => {
  const { admin, scanner, rules } = await withRules();
  await landResults(server, admin, [hostResult('shop.test', []), hostResult('blog.test', [])]);
  const assetIds = (await admin.call('{ ngAssets { assets { id } } }')).assets.map(({ id }) => id);
  const monitor = {
    ...{ name: 'Nightly', schedule: { intervalMinutes: 1440 }, scanProfile: 'Full Web Scan' },
    ...{ assetIds, scannerId: scanner.id, uiAutomationRuleInstances: rules },
  };
  await admin.call('mutation ($monitor: MonitorInput!) { createMonitor(monitor: $monitor) { __typename } }', {
    monitor,
  });
  const { scans } = await admin.until(
    '{ scans(searches: ["Nightly"]) { scans { id title options { uiRules { name } } } } }',
    {},
    (page) => page.scans.length === 2,
  );
  expect(
    Object.fromEntries(scans.map(({ title, options }) => [title, options.uiRules.map(({ name }) => name)])),
  ).toEqual({
    'shop.test (Nightly)': ['Log in', 'Wizard'],
    'blog.test (Nightly)': [],
  });
  for (const { id } of scans) await stop(admin, id);
});

test('a remote scanner runs a trial, and loses one that is stopped', async () => {
  const { admin, login, scanner } = await withRules();
  const start = async () =>
    (await admin.call(TRY, { id: login, args: ACME, scannerId: scanner.id })).trial.id;
  const id = await start();
  await expect(start()).rejects.toThrow('is running');
  const claim = await scanner.ask('claim');
  expect(claim.plan).toMatchObject({ trial: true, uiRules: [{ name: 'Log in' }] });
  const events = [
    { type: 'step', step: { index: 0, outcome: 'failed', screenshot: 'AAAA' } },
    { type: 'tried', passed: false, message: 'Step 1 (Open) failed.' },
  ];
  expect(await scanner.send(claim, { events, ending: { type: 'done' } })).toBe(200);
  expect(await admin.until(TRIAL, { id }, ({ state }) => state === 'failed')).toEqual({
    state: 'failed',
    message: 'Step 1 (Open) failed.',
    steps: [
      { description: 'Open /acme/login', outcome: 'failed', screenshot: 'data:image/jpeg;base64,AAAA' },
      { description: 'Fill in label=Password', outcome: null, screenshot: null },
    ],
  });

  const second = await start();
  const held = await scanner.ask('claim');
  await admin.call(`mutation { stopUiTrial(uiTrialId: ${second}) { __typename } }`);
  expect(await scanner.renew(held)).toBe(409);
  expect((await admin.call(TRIAL, { id: second })).state).toBe('stopped');
  await admin.call(`mutation { deleteUiRule(uiRuleId: ${login}) { message } }`);
  await expect(admin.call(TRIAL, { id })).rejects.toThrow('not found');
});
