import { expect, onTestFinished, test } from 'vitest';
import { withoutDevice } from '@/scan/device/coverage';
import { VULNERABLE } from '../../support/android-apps';
import { FakeDevice } from '../../support/devices/device';
import { APP_ID } from '../../support/devices/running-app';
import { serveDevices } from '../../support/devices/scan';
import { LOGIN, shopApp, shopServer } from '../../support/devices/shop';
import { fileAt } from '../../support/server/client';
import { appResult, landBuild } from '../../support/server/results';
import { useServer } from '../../support/server/server';
import { serve } from '../../support/web-servers';

const server = useServer();

const START = `mutation ($file: Upload!, $profile: String = "Full Scan", $hosts: [String!], $ids: [Int]) {
  createMobileScan(assetType: "android", application: $file, scanProfile: $profile, appHosts: $hosts, credentialIds: $ids) { scan { id } } }`;
const DEVICES = '{ androidDevices { isOn address problem devices { serial state release } } }';

async function attach(device) {
  server.platform.config.adb = await serveDevices(device);
  onTestFinished(() => void delete server.platform.config.adb);
}

const start = async (user, variables) =>
  (await user.call(START, { file: await fileAt(VULNERABLE), ...variables })).scan.id;

const openLeaks = async (user) =>
  (
    await user.call('{ tickets(numberElements: -1, statuses: [OPEN]) { tickets { key title } } }')
  ).tickets.filter(({ title }) => title.includes('logs a secret'));

test('a Full Scan runs the app, and only another run verifies what it found', async () => {
  const user = await server.register();
  const backEnd = await serve(shopServer);
  const device = new FakeDevice({ app: shopApp(backEnd.url.slice(0, -1)) });
  // The rest of the shop is explored in the unit tests.
  device.app.screens.home.views.length = 1;
  await attach(device);
  const { testCredentials } = await user.call(
    'mutation ($given: TestCredentialsInput!) { createTestCredentials(testCredentials: $given) { testCredentials { id } } }',
    {
      given: {
        name: 'Ann',
        hosts: [APP_ID, '127.0.0.1'],
        loginPassword: { login: 'ann', password: LOGIN.password },
      },
    },
  );
  const id = await start(user, { hosts: ['127.0.0.1'], ids: [testCredentials.id] });
  expect(await user.scanEnd(id)).toMatchObject({ progress: 'done' });

  const scan = await user.call(`{ scan(scanId: ${id}) { options { appHosts } logins { outcome } ide {
    callUiNodes { callUiNodes { title preview } } logs(tag: "Auth") { logs { content deviceId } }
    httpExchanges { pageInfo { count } } } } }`);
  expect(scan).toMatchObject({
    options: { appHosts: ['127.0.0.1'] },
    logins: [{ outcome: 'logged_in' }],
    ide: {
      callUiNodes: {
        callUiNodes: [
          { title: 'Welcome', preview: expect.stringMatching(/^data:image\/jpeg/) },
          { title: 'Example Shop' },
        ],
      },
      logs: { logs: [{ content: 'Logged in ann ***', deviceId: device.serial }] },
      httpExchanges: { pageInfo: { count: 2 } },
    },
  });
  expect(device.leftOver).toEqual([]);
  const [ticket] = await openLeaks(user);

  const { coverage } = withoutDevice('No adb server is named with --adb.');
  const result = appResult({ id: APP_ID, version: '1.1', versionCode: 2 }, [], {
    passed: ['debuggable-app'],
  });
  const unrun = await landBuild(
    server,
    user,
    { ...result, asset: { ...result.asset, key: APP_ID }, coverage: [...result.coverage, ...coverage] },
    { profile: 'Full Scan', userId: user.userId },
  );
  expect(await openLeaks(user)).toEqual([ticket]);
  const gate = (required) =>
    user.call(`{ scanGate(scanId: ${unrun.id}, requiredChecks: ["${required}"]) { outcome notes } }`);
  expect(await gate('all')).toEqual({ outcome: 'PASSED', notes: [] });
  const { notifications } = await user.until(
    '{ notifications { notifications { message } } }',
    {},
    (page) => page.notifications.filter(({ message }) => message.startsWith('Scan finished')).length === 2,
  );
  expect(JSON.stringify(notifications)).not.toContain('did not run');
  expect((await gate('native-crash')).outcome).not.toBe('PASSED');

  device.app = shopApp(backEnd.url.slice(0, -1), { isFixed: true });
  device.app.screens.home.views.length = 1;
  const { scans } = await user.call(
    `mutation ($file: Upload!) { verifyFix(ticketKey: "${ticket.key}", application: $file) { scans { id } } }`,
    { file: await fileAt(VULNERABLE.replace('vulnerable', 'fixed')) },
  );
  await user.scanEnd(scans[0].id);
  expect(await openLeaks(user)).toEqual([]);
});

test('a scan that is stopped still gives the device back, and members see its state but not its name', async () => {
  const user = await server.register();
  const device = new FakeDevice();
  const started = new Promise((resolve) => {
    device.onCommand = ([name, verb]) => name === 'am' && verb === 'start' && new Promise(() => resolve());
  });
  await attach(device);
  const id = await start(user);
  await started;
  expect(await user.call(DEVICES)).toEqual({
    isOn: true,
    address: null,
    problem: null,
    devices: [{ serial: null, state: 'BUSY', release: '14' }],
  });
  expect(device.leftOver).toContain(APP_ID);
  await user.call(`mutation { stopScan(scanId: ${id}) { scan { id } } }`);
  await expect.poll(() => device.leftOver).toEqual([]);
});

test('hosts are refused where no app is run, and so are credentials that are not for them', async () => {
  const user = await server.register();
  expect(await user.call(DEVICES)).toMatchObject({ isOn: false, devices: [] });
  await expect(start(user, { profile: 'Fast Scan', hosts: ['api.example.com'] })).rejects.toThrow(
    'Only the Full Scan',
  );
  const { testCredentials } = await user.call(`mutation { createTestCredentials(testCredentials:
    { hosts: ["${APP_ID}"], loginPassword: { login: "ann", password: "swordfish" } }) { testCredentials { id } } }`);
  await expect(start(user, { hosts: ['api.example.com'], ids: [testCredentials.id] })).rejects.toThrow(
    'not for api.example.com',
  );
});
