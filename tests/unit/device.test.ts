import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { decode } from 'jpeg-js';
import { describe, expect, test } from 'vitest';
import { isExpectedGap } from '@/domain/coverage-summary';
import { parseAdbAddress, parseAppHosts } from '@/domain/device';
import { readUiDump } from '@/formats/android/ui-dump';
import { listDevices } from '@/gather/device/fleet';
import { tryOnDevice } from '@/scan/device/trial';
import { VULNERABLE } from '../support/android-apps';
import { testAuthority, trustedCertificate } from '../support/certificates';
import { FakeDevice } from '../support/devices/device';
import { APP_ID, RunningApp } from '../support/devices/running-app';
import { devicePlan, runOn, serveDevices } from '../support/devices/scan';
import { LOGIN, SESSION, shopApp, shopServer } from '../support/devices/shop';
import { asked, serve, serveDns } from '../support/web-servers';

const HOST = 'api.example.test';
const JOURNAL = '/data/local/tmp/glacis/journal.json';
const IDLE = { start: 'only', screens: { only: { views: [{ text: 'Refresh', tap() {} }] } } };

const LOGIN_RULE = {
  name: 'Log in',
  purpose: 'login',
  credentials: [LOGIN],
  steps: [
    { action: 'click', selector: 'text=Accept cookies', optional: true },
    { action: 'fill', selector: 'label=User name', value: '{{login}}' },
    { action: 'fill', selector: 'id=password', value: '{{password}}' },
    { action: 'click', selector: 'text=log in' },
    { action: 'expect', text: 'Example Shop' },
  ],
};

async function shop({ rooted = true, trusts = 'user' } = {}) {
  const backEnd = await serve(shopServer, { tls: await trustedCertificate({ names: [HOST] }) });
  const app = shopApp(`https://${HOST}:${backEnd.port}`, { trusts, roots: [testAuthority.cert] });
  const device = new FakeDevice({ app, rooted });
  const scope = { dnsServer: await serveDns({ [HOST]: ['127.0.0.1'] }), ca: testAuthority.cert };
  return { backEnd, app, device, adb: await serveDevices(device), options: { hosts: [HOST], scope } };
}

describe('a run', () => {
  test('logs in, explores what is harmless, records it masked, and puts the device back', async () => {
    const { backEnd, app, device, adb, options } = await shop();
    const run = await runOn(adb, { ...options, credentials: [LOGIN] });

    expect(run.logins).toMatchObject([{ label: 'Ann', outcome: 'logged_in' }]);
    expect(run.nodes.map(({ title, parentId, parentScenario }) => [title, parentId, parentScenario])).toEqual(
      [
        ['Welcome', undefined, 'Start the app'],
        ['Example Shop', 1, 'Log in as "Ann"'],
        ['Your orders', 2, 'Tap "Orders"'],
        ['Delete all orders?', 3, 'Tap "More"'],
        ['Older orders', 3, 'Scroll down'],
        ['Receipt', 5, 'Tap "Receipt"'],
        ['Account', 2, 'Tap "Account"'],
      ],
    );
    expect(run.nodes[5].note).toContain('forbid screenshots');
    expect(app.harms).toEqual([]);
    expect(asked(backEnd)).toEqual([
      'GET /config',
      'POST /login',
      `GET /orders?access_token=${SESSION}`,
      'POST /profile',
    ]);
    expect(run.exchanges.find(({ request }) => request.method === 'DELETE').error).toContain('not sent');
    expect(run.findings.map(({ checkId }) => checkId).sort()).toEqual([
      'end-of-life-software',
      'private-data-in-shared-file',
      'secret-in-app-file',
      'secret-in-device-log',
      'secret-in-url',
      'uncaught-exception',
      'version-disclosure',
    ]);
    expect(run.findings.find(({ checkId }) => checkId === 'uncaught-exception').message).toContain(
      'Tap "Coupons"',
    );
    expect(run.of('secret-in-device-log')).toMatchObject({ examined: ['app'], login: 'Ann' });
    expect(run.limits.join()).toContain('tracker.example.test, which neither the scan nor the app names');
    expect(JSON.stringify([run.events, run.findings])).not.toMatch(/q7Zp|100%|other-apps|\/hit/);
    expect(device.leftOver).toEqual([]);
  });

  test('says when the app distrusts the certificate, and still gets it to its server', async () => {
    const { device, adb, options } = await shop({ rooted: false, trusts: 'system' });
    const run = await runOn(adb, { ...options, credentials: [LOGIN], limits: { moves: 1 } });
    expect(run.logins).toMatchObject([{ outcome: 'logged_in' }]);
    expect(run.exchanges).toEqual([]);
    expect(run.limits.join()).toContain(`did not trust the scan's certificate for ${HOST}`);
    expect(run.of('secret-in-url')).toMatchObject({ outcome: 'not_run' });
    expect(isExpectedGap(run.of('secret-in-url'))).toBe(true);
    // It met a limit, so what it did not see may still be there.
    expect(run.of('uncaught-exception')).toMatchObject({ outcome: 'passed', examined: [] });
    expect(device.leftOver).toEqual([]);
  });

  test.each([
    ['that is not declared', { hosts: [] }, 'not a declared target'],
    ['in a range that is not allowed', { scope: { allowPrivate: [] } }, 'a loopback address'],
  ])('sends nothing to a host %s, and a failed login verifies nothing', async (_, change, reason) => {
    const { backEnd, adb, options } = await shop();
    const scope = { ...options.scope, ...change.scope };
    const run = await runOn(adb, { ...options, ...change, scope, named: [HOST], credentials: [LOGIN] });
    expect(backEnd.seen.connections).toBe(0);
    expect(run.exchanges[0].error).toContain(reason);
    expect(run.logins).toMatchObject([{ outcome: 'failed' }]);
    expect(run.coverage.flatMap(({ examined }) => examined)).toEqual([]);
  });

  test('follows its rules, and explores on from where a walk ends', async () => {
    const { adb, options } = await shop();
    const steps = [{ action: 'open', url: 'shop://gifts?to=a&b=$(c)' }];
    const uiRules = [LOGIN_RULE, { name: 'Gifts', purpose: 'walk', credentials: [], steps }];
    const run = await runOn(adb, { ...options, uiRules, limits: { moves: 1 } });
    expect(run.nodes.map(({ title }) => title)).toEqual([
      'Welcome',
      'Example Shop',
      'Gift cards',
      'Terms of use',
    ]);
    expect(run.logins).toMatchObject([{ label: 'Log in', outcome: 'logged_in' }]);
  });

  test('types no credential that is bound to another app', async () => {
    const device = new FakeDevice({ app: IDLE });
    const run = await runOn(await serveDevices(device), {
      credentials: [{ ...LOGIN, hosts: ['com.example.bank'] }],
    });
    expect(run.limits[0]).toContain(`only for com.example.bank, not for ${APP_ID}`);
    expect(device.commands).toEqual([]);
  });
});

test('a trial tells of each step, covers the password, and stops at a failure', async () => {
  const { device, adb, options } = await shop({ rooted: false, trusts: 'system' });
  const failing = [
    { action: 'click', selector: 'id=nothing' },
    { action: 'press', key: 'Back' },
  ];
  const uiRules = [{ ...LOGIN_RULE, steps: [...LOGIN_RULE.steps, ...failing] }];
  const steps = [];
  const ending = await tryOnDevice(
    devicePlan(adb, { ...options, uiRules }),
    () => undefined,
    (step) => steps.push(step),
  );
  expect(ending).toEqual({
    passed: false,
    message: expect.stringContaining('Step 6: The screen does not show id=nothing'),
  });
  expect(steps.map(({ outcome }) => outcome).join()).toBe('skipped,passed,passed,passed,passed,failed');
  expect(steps[3].place).toBe(`${APP_ID}.MainActivity`);
  const passwordShade = ({ screenshot }) =>
    decode(Buffer.from(screenshot, 'base64')).data[(68 * 180 + 90) * 4];
  expect([passwordShade(steps[1]) > 200, passwordShade(steps[2]) < 120]).toEqual([true, true]);
  expect(device.leftOver).toEqual([]);
});

describe('a device', () => {
  test('gets every split, the base first', async () => {
    const device = new FakeDevice({ app: IDLE });
    await runOn(await serveDevices(device), { path: VULNERABLE.replace(/apk$/, 'xapk') });
    expect(device.installs[0].length).toBeGreaterThan(1);
    expect(device.installs[0][0].includes('classes.dex')).toBe(true);
  });

  test('keeps an app that it has, and the scan takes the next', async () => {
    const [first, second] = ['a', 'b'].map((serial) => new FakeDevice({ app: IDLE, serial }));
    first.addPackage(APP_ID);
    const before = first.leftOver;
    expect((await runOn(await serveDevices(first))).limits[0]).toContain(`has ${APP_ID} already`);
    expect((await runOn(await serveDevices(first, second))).nodes).toHaveLength(1);
    expect([first.leftOver, first.installs, second.leftOver]).toEqual([before, [], []]);
  });

  test('keeps an app that its owner installs during the upload', async () => {
    const device = new FakeDevice({ app: IDLE });
    device.onCommand = ([, verb]) => verb === 'install-write' && device.addPackage(APP_ID);
    expect((await runOn(await serveDevices(device))).limits[0]).toContain('INSTALL_FAILED_ALREADY_EXISTS');
    expect(device.leftOver).toEqual([APP_ID, device.packages.get(APP_ID)]);
  });

  test('serves one scan at a time, and gets its own proxy setting back', async () => {
    const device = new FakeDevice({ app: IDLE });
    device.settings.set('http_proxy', 'proxy.example.test:3128');
    // Two servers, as two machines would reach it.
    const runs = await Promise.all(
      [await serveDevices(device), await serveDevices(device)].map((adb) => runOn(adb)),
    );
    expect(runs.map(({ nodes }) => nodes.length)).toEqual([1, 1]);
    const verbs = device.commands
      .map(([, verb]) => verb)
      .filter((verb) => /^(install-create|uninstall)$/.test(verb));
    expect(verbs).toEqual(['install-create', 'uninstall', 'install-create', 'uninstall']);
    expect(device.leftOver).toEqual(['proxy.example.test:3128']);
  });

  test('that is unplugged verifies nothing, and is put back by the next scan', async () => {
    const device = new FakeDevice({ app: IDLE, rooted: true });
    const adb = await serveDevices(device);
    device.onCommand = ([, verb]) => verb === 'tap' && device.unplug();
    const run = await runOn(adb);
    expect(run.of('uncaught-exception')).toMatchObject({ outcome: 'not_run', examined: [] });
    expect(run.limits.at(-1)).toContain('the next scan will try again');
    expect(device.leftOver).toContain(APP_ID);

    Object.assign(device, { state: 'device', onCommand: undefined });
    expect((await runOn(adb)).limits).toEqual([]);
    expect(device.leftOver).toEqual([]);
  });

  test.each([
    ['its path', { path: '/data/app/~~old/base.apk' }],
    ['its hash', { sha256: createHash('sha256').update('our build').digest('hex') }],
  ])("keeps the owner's later copy of an app that a killed scan noted by %s", async (_, noted) => {
    const device = new FakeDevice({ app: IDLE });
    device.write(JOURNAL, JSON.stringify({ app: { id: APP_ID, sha256: '00', ...noted } }));
    device.addPackage(APP_ID);
    await runOn(await serveDevices(device));
    expect(device.leftOver).toEqual([APP_ID, device.packages.get(APP_ID)]);
  });

  test('is listed with its state, and one that cannot be used is named as the reason', async () => {
    const unusable = [{ state: 'unauthorized' }, { state: 'offline' }, { level: 27 }];
    const devices = [...unusable, {}, {}].map(
      (one, index) => new FakeDevice({ ...one, serial: `d${index}` }),
    );
    devices[3].processes.add('u0_a5        glacis-claim-0123456789abcdef');
    devices[4].processes.add('shell        sh -c x glacis-claim-0123456789abcdef');
    const listed = await listDevices(await serveDevices(...devices));
    expect(listed.devices.map(({ state }) => state)).toEqual([
      'UNAUTHORISED',
      'OFFLINE',
      'TOO_OLD',
      'FREE',
      'BUSY',
    ]);

    const reasonOn = async (device, options) =>
      (await runOn(await serveDevices(device), options)).of('native-crash').reason;
    expect(await reasonOn(devices[0])).toContain('d0: Not authorised');
    expect(await reasonOn(devices[4], { limits: { waitSeconds: 0 } })).toContain('No device became free');
    expect(await reasonOn(devices[3], { path: VULNERABLE.replace(/apk$/, 'aab') })).toContain('bundle (AAB)');
  });
});

test('addresses and hosts are checked', () => {
  expect(parseAdbAddress('[::1]:5037')).toEqual({ host: '::1', port: 5037 });
  for (const typed of ['localhost', 'a:0', 'tcp:a:1'])
    expect(() => parseAdbAddress(typed)).toThrow('HOST:PORT');
  expect(parseAppHosts(['API.example.com, https://api.example.com/v1\n192.0.2.1'])).toEqual([
    'api.example.com',
    '192.0.2.1',
  ]);
  for (const typed of ['*.example.com', '10.0.0.0/8'])
    expect(() => parseAppHosts([typed])).toThrow('not one host');
});

test('a dump gives back any text, and nothing when it is cut short', () => {
  fc.assert(
    fc.property(fc.array(fc.string(), { maxLength: 5 }), fc.nat(), (texts, cut) => {
      const xml = RunningApp.dump({ screen: { views: texts.map((text) => ({ text })) }, typed: {} });
      expect(readUiDump(xml)[0].children.map(({ text }) => text)).toEqual(texts);
      expect(readUiDump(xml.slice(0, cut % xml.length))).toBeUndefined();
    }),
  );
});
