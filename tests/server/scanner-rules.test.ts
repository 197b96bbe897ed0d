// The real scanner, client and scan processes, with Chromium and the fake device. Too slow for every run.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PRACTICE_ACCOUNT, startPracticeSite } from '@/demo/practice-site';
import { VULNERABLE } from '../support/android-apps';
import { FakeDevice } from '../support/devices/device';
import { serveDevices } from '../support/devices/scan';
import { LOGIN, shopApp, shopServer } from '../support/devices/shop';
import { fileAt } from '../support/server/client';
import { BUILT } from '../support/server/process';
import { addScanner } from '../support/server/scanners';
import { useServer } from '../support/server/server';
import { serve } from '../support/web-servers';

const CREATE = `mutation ($uiRule: UiRuleInput!, $fresh: [TestCredentialsInput!]) {
  createUiRule(uiRule: $uiRule, newCredentials: $fresh) { uiRule { id } } }`;
const TRY = `mutation ($id: Int!, $scanId: Int, $urls: [String!], $zone: String, $args: [NamedValueInput!]) {
  tryUiRule(uiRuleId: $id, scanId: $scanId, urls: $urls, zone: $zone, args: $args) { trial { id } } }`;
const TRIAL = 'query ($id: Int!) { uiTrial(uiTrialId: $id) { state message steps { outcome screenshot } } }';
const VERIFY =
  'mutation ($key: String!, $file: Upload) { verifyFix(ticketKey: $key, application: $file) { scans { id } } }';
const PICTURED = { outcome: 'passed', screenshot: expect.stringMatching(/^data:image/) };

describe.runIf(process.env.GLACIS_TEST_FULL)('through a scanner', { timeout: 600_000 }, () => {
  const server = useServer();

  async function office(...flags) {
    const admin = await server.register();
    const { id, key } = await addScanner(admin);
    const folder = await mkdtemp(path.join(tmpdir(), 'glacis-'));
    const scanner = spawn(
      process.execPath,
      [BUILT, 'scanner', '--server', server.url, '--allow-private', '127.0.0.0/8', ...flags],
      { env: { ...process.env, GLACIS_SCANNER_KEY: key, TMPDIR: folder }, stdio: 'ignore' },
    );
    const exited = once(scanner, 'exit');
    onTestFinished(async () => {
      scanner.kill();
      await exited;
      await rm(folder, { recursive: true, force: true });
    });
    const { health } = await admin.until(
      `{ scanner(scannerId: ${id}) { health { devices } } }`,
      {},
      (one) => one.health && (one.health.devices.length > 0 || !flags.includes('--adb')),
    );
    const { secretKey } = await admin.call('mutation { createApiKey(name: "CI") { secretKey } }');
    const env = { GLACIS_URL: server.url, GLACIS_API_KEY: secretKey };
    return {
      admin,
      health,
      leftOver: () => readdir(folder),
      addRule: async (uiRule, name, { login, password }) =>
        (await admin.call(CREATE, { uiRule, fresh: [{ name, loginPassword: { login, password } }] })).uiRule
          .id,
      async submit(...line) {
        const command = [BUILT, 'submit', ...line, '--zone', 'office', '--no-wait'];
        const { stdout } = await promisify(execFile)(process.execPath, command, { env });
        return admin.scanEnd(Number(stdout));
      },
      async trial(variables) {
        const { trial } = await admin.call(TRY, variables);
        return admin.until(TRIAL, trial, ({ state }) => !['waiting', 'running'].includes(state));
      },
      ticket: async (words) =>
        (await admin.call('{ tickets(numberElements: -1) { tickets { key title status } } }')).tickets.find(
          ({ title }) => title.includes(words),
        ),
      verify: async (variables) => admin.scanEnd((await admin.call(VERIFY, variables)).scans[0].id),
    };
  }

  test('an Android rule logs in on its device, is tried, and verifies a fix', async () => {
    const api = (await serve(shopServer)).url.slice(0, -1);
    const device = new FakeDevice({ app: shopApp(api) });
    const { admin, health, leftOver, addRule, submit, trial, ticket, verify } = await office(
      '--adb',
      await serveDevices(device),
    );
    expect(health.devices).toEqual([expect.stringContaining('Fake Phone')]);
    const steps = [
      { action: 'fill', selector: 'id=user', value: '{{login}}' },
      { action: 'fill', selector: 'id=password', value: '{{password}}' },
      { action: 'click', selector: 'text=Log in' },
      { action: 'expect', text: 'Example Shop' },
    ];
    const id = await addRule({ name: 'Log in', platform: 'android', purpose: 'login', steps }, 'Ann', LOGIN);

    const ended = await submit(
      VULNERABLE,
      '--profile',
      'full',
      '--app-host',
      '127.0.0.1',
      '--ui-rule',
      `${id}`,
    );
    expect(ended).toMatchObject({ progress: 'done', error: null });
    const scan = await admin.call(`{ scan(scanId: ${ended.id}) { logins { outcome } ide {
      callUiNodes { callUiNodes { title } } logs(tag: "Auth") { logs { content } }
      httpExchanges { pageInfo { count } } } } }`);
    expect(scan.logins).toEqual([{ outcome: 'logged_in' }]);
    expect(scan.ide.callUiNodes.callUiNodes).toContainEqual({ title: 'Your orders' });
    expect(scan.ide.logs.logs).toEqual([{ content: 'Logged in ann ***' }]);
    expect(scan.ide.httpExchanges.pageInfo.count).toBeGreaterThan(2);
    expect(device.app.harms).toEqual([]);

    expect(await trial({ id, scanId: ended.id })).toMatchObject({
      state: 'passed',
      steps: steps.map(() => PICTURED),
    });

    device.app = shopApp(api, { isFixed: true });
    const { key } = await ticket('logs a secret');
    await verify({ key, file: await fileAt(VULNERABLE.replace('vulnerable', 'fixed')) });
    expect((await ticket('logs a secret')).status).toBe('FIXED_VERIFIED');
    expect([device.leftOver, await leftOver()]).toEqual([[], []]);
  });

  test('a web rule logs in, is tried, and verifies a fix only while it works', async () => {
    const site = await startPracticeSite({ variant: 'flawed', shop: true });
    onTestFinished(site.close);
    const { admin, leftOver, addRule, submit, trial, ticket, verify } = await office();
    const steps = [
      { action: 'open', url: `${site.url}shop/{{page}}` },
      { action: 'fill', selector: 'label=Email', value: '{{login}}' },
      { action: 'fill', selector: 'label=Password', value: '{{password}}' },
      { action: 'click', selector: 'text=Log in' },
    ];
    const rule = { name: 'Log in', purpose: 'login', args: [{ name: 'page' }], steps };
    const id = await addRule(rule, 'Robin', PRACTICE_ACCOUNT);
    const url = `${site.url}shop/account`;
    expect(
      await trial({ id, urls: [url], zone: 'office', args: [{ name: 'page', value: 'login' }] }),
    ).toMatchObject({
      state: 'passed',
      steps: steps.map(() => PICTURED),
    });
    const ended = await submit(url, '--ui-rule', `${id}`, '--ui-arg', 'page=login');
    expect(ended).toMatchObject({ progress: 'done', error: null });
    expect((await admin.call(`{ scan(scanId: ${ended.id}) { logins { outcome } } }`)).logins).toEqual([
      { outcome: 'logged_in' },
    ]);

    const { key } = await ticket('without HttpOnly');
    site.setVariant('correct');
    const save = (uiRule) =>
      admin.call(
        `mutation ($uiRule: UiRuleInput!) { updateUiRule(uiRuleId: ${id}, uiRule: $uiRule) { __typename } }`,
        { uiRule },
      );
    const { credentials } = await admin.call(`{ uiRule(uiRuleId: ${id}) { credentials { id } } }`);
    const credentialIds = credentials.map((one) => one.id);
    await save({
      ...rule,
      credentialIds,
      steps: steps.with(0, { action: 'open', url: `${site.url}gone/{{page}}` }),
    });
    await verify({ key });
    expect((await ticket('without HttpOnly')).status).toBe('OPEN');
    await save({ ...rule, credentialIds });
    await verify({ key });
    expect((await ticket('without HttpOnly')).status).toBe('FIXED_VERIFIED');
    expect(await leftOver()).toEqual([]);
  });
});
