import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import http from 'node:http';
import { fileURLToPath } from 'node:url';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { CLIENT_PATH } from '@/domain/client';
import { insertScan } from '@/server/areas/scans/scan-store';
import { json } from '@/server/db/json';
import { zapReport } from '../../support/reports';
import { scratchPath, writeTemporary } from '../../support/scratch';
import { guestOf, PASSWORD } from '../../support/server/client';
import { codeOf, enableOtp } from '../../support/server/otp';
import { appResult, hostResult, landBuild, landResults } from '../../support/server/results';
import { useServer } from '../../support/server/server';
import { replying, serve } from '../../support/web-servers';

const APK = fileURLToPath(new URL('../../fixtures/android/shop-fixed.apk', import.meta.url));
const STARTER = fileURLToPath(new URL('../../../src/scan/agents/starters/module', import.meta.url));

const server = useServer();
let admin, key;

beforeAll(async () => {
  admin = await server.register({ organisationName: 'Shop' });
  key = (await admin.call('mutation { createApiKey(name: "CI") { secretKey } }')).secretKey;
  writeTemporary(await (await guestOf(server).fetch(CLIENT_PATH)).text(), 'glacis.mjs');
});

/** Runs the client that the server offers, far from any node_modules. */
function client(line, { env = { GLACIS_URL: server.url, GLACIS_API_KEY: key }, more = {}, input = '' } = {}) {
  const options = { cwd: scratchPath(), env: { HOME: scratchPath(), ...env, ...more } };
  return new Promise((resolve) => {
    const flags = Array.isArray(line) ? line : line.split(' ');
    execFile(process.execPath, ['glacis.mjs', ...flags], options, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    ).stdin.end(input);
  });
}

const written = (name) => readFileSync(scratchPath(name), 'utf8');

async function storedScan(values) {
  const scan = {
    title: 'Stored',
    type: 'web',
    profile: 'Fast Scan',
    target: 'test',
    source: 'glacis',
    branch: '',
  };
  return (await insertScan(server.contextOf(admin), { ...scan, observedTime: new Date(), ...values })).id;
}

/** Stands before the server. `interfere(operation, response)` returns true when it has answered by itself. */
async function behindProxy(interfere) {
  const proxy = http.createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    if (interfere(/(?:query|mutation) (\w+)/.exec(body.toString())?.[1], response)) return;
    const onward = http.request(server.url + request.url, {
      method: request.method,
      headers: request.headers,
    });
    onward
      .end(body)
      .on('response', (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers)));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close().closeAllConnections());
  return { more: { GLACIS_URL: `http://127.0.0.1:${proxy.address().port}` } };
}

describe('the gate on the server', () => {
  const land = async (host, findings, scan, options) =>
    (await landResults(server, admin, [hostResult(host, findings, options)], scan)).id;
  const gate = (id, rules = 'failOn: HIGH, newOnly: true') =>
    admin.call(`{ scanGate(scanId: ${id}, ${rules}) { outcome reasons notes baselineScanId
      findings { standing vulnerability { id location } } } }`);
  const standings = async (...args) =>
    Object.fromEntries(
      (await gate(...args)).findings.map(({ standing, vulnerability }) => [
        vulnerability.location.at(-1),
        standing,
      ]),
    );
  const at = (...letters) => letters.map((letter) => ({ path: `/${letter}` }));

  test('new means that the last look of the main line did not have it, and a second run gives the same answer', async () => {
    const host = 'baseline.example.test';
    const commit = (hash) => ({ revision: json({ commit: hash }) });
    const first = await land(host, [...at('a', 'b', 'c'), { path: '/d', risk: 'LOW' }], commit('one'));
    expect(await gate(first)).toMatchObject({
      outcome: 'FAILED',
      reasons: ['3 new findings rated HIGH or worse.'],
      notes: [expect.stringContaining('no earlier scan')],
      baselineScanId: null,
    });
    // It proves /b gone, and does not look at /c.
    const second = await land(host, at('a'), commit('two'), { examined: ['/a', '/b'] });
    expect(await gate(second)).toMatchObject({ outcome: 'PASSED', baselineScanId: first });

    const expected = { a: 'KNOWN', b: 'BLOCKING', c: 'KNOWN', d: 'BLOCKING', e: 'BLOCKING' };
    const all = at('a', 'b', 'c', 'd', 'e');
    const side = await land(host, all, { branch: 'feature' });
    const [third, again] = [await land(host, all, commit('three')), await land(host, all, commit('three'))];
    for (const id of [side, third, again]) expect(await standings(id)).toEqual(expected);
    expect((await gate(again, `failOn: HIGH, baselineScanId: ${side}`)).outcome).toBe('PASSED');
    await expect(gate(side, `baselineScanId: ${side}`)).rejects.toThrow('its own baseline');
  });

  test("a side branch has the main line's exceptions, false positives and ratings", async () => {
    const host = 'triage.example.test';
    const { findings } = await gate(await land(host, at('a', 'b', 'c', 'd')));
    const idOf = (letter) =>
      findings.find((one) => one.vulnerability.location.endsWith(letter)).vulnerability.id;
    const triage = (letter, change) =>
      admin.call(
        `mutation { triageVulnerability(vulnerabilityId: ${idOf(letter)}, triage: { ${change} }) { __typename } }`,
      );
    await triage('a', 'status: EXCEPTION, reason: "Later"');
    await triage('b', 'status: FALSE_POSITIVE, reason: "A test page"');
    await triage('c', 'customRiskRating: LOW');
    await triage('d', 'status: EXCEPTION, reason: "Ran out"');
    const ranOut = server.platform.db.updateTable('finding').set({ dismissalEndTime: new Date(0) });
    await ranOut.where('id', '=', idOf('d')).execute();

    const side = await land(host, at('a', 'b', 'c', 'd'), { branch: 'feature' });
    expect(await standings(side, 'failOn: HIGH')).toEqual({
      a: 'DISMISSED',
      b: 'DISMISSED',
      c: 'BELOW',
      d: 'BLOCKING',
    });
    const sarif = await (await admin.fetch(`/apis/scan/${side}/report/sarif/?baseline=main`)).json();
    expect(sarif.runs[0].results.flatMap(({ suppressions = [] }) => suppressions)).toHaveLength(2);
  });

  test('a scan that saw too little does not pass', async () => {
    const silent = await land('silent.example.test', [], {}, { examined: [], observation: { live: false } });
    expect(await gate(silent)).toMatchObject({
      outcome: 'NO_ANSWER',
      reasons: ['The scan reached no target.'],
    });
    const logins = [{ label: 'Tester', outcome: 'failed', detail: 'Refused.' }];
    const outside = await land('login.example.test', [], {}, { observation: { logins } });
    const shutOut = await land(
      'shut.example.test',
      [],
      {},
      { examined: [], observation: { live: false, logins } },
    );
    for (const id of [outside, shutOut])
      expect(await gate(id)).toMatchObject({
        outcome: 'NO_ANSWER',
        reasons: ['The login "Tester" failed. Refused.'],
      });

    const { id } = await landBuild(
      server,
      admin,
      appResult({ version: '1' }, [], { passed: ['a'], notRun: ['b'] }),
    );
    const outcomes = [];
    for (const check of ['a', 'b', 'all', 'mistyped'])
      outcomes.push((await gate(id, `requiredChecks: ["${check}"]`)).outcome);
    expect(outcomes).toEqual(['PASSED', 'FAILED', 'FAILED', 'FAILED']);
    const verdict = await client(`wait ${id} --verdict`);
    expect(verdict).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Release verdict: 1 required check'),
    });
  });

  test('a verdict passes once the build that brought the finding is released', async () => {
    const build = async (version) =>
      (await landBuild(server, admin, appResult({ version }, [{ checkId: 'flaw' }]))).id;
    const [first, second] = [await build('2'), await build('3')];
    expect(await client(`wait ${second} --verdict --junit verdict.xml`)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Findings: 1 blocking.\nNote: No earlier build is marked as released'),
    });
    expect(written('verdict.xml')).toContain('tests="2" failures="2"');
    expect((await client(`release ${first}`)).stdout).toContain('version 2, is marked as released');
    expect((await client(`wait ${second} --verdict`)).status).toBe(0);
  });
});

describe('the downloaded client', () => {
  test('a pull request fails on what it adds, and leaves its files and its origin', async () => {
    const site = 'https://shop.example.test';
    await admin.importReport(zapReport({ [site]: [{ rule: 1 }] }));
    writeTemporary(zapReport({ [site]: [{ rule: 1 }, { rule: 2 }] }), 'zap.json');
    const more = {
      GITHUB_ACTIONS: 'true',
      GITHUB_REPOSITORY: 'team/shop',
      GITHUB_REF: 'refs/pull/12/merge',
      GITHUB_HEAD_REF: 'main',
      GITHUB_SHA: 'abcdef0123456789',
      GITHUB_STEP_SUMMARY: writeTemporary('Earlier.\n', 'step.md'),
    };
    const files = '--sarif out/a.sarif --junit out/a.xml --summary step.md';
    const { status, stdout } = await client(`import zap.json --fail-on high --new-only ${files}`, { more });
    expect(status).toBe(1);
    expect(stdout).toMatch(/HIGH +new +Alert 2/);
    expect(stdout).not.toContain('Alert 1');
    const states = JSON.parse(written('out/a.sarif')).runs[0].results.map(
      ({ baselineState }) => baselineState,
    );
    expect(states.sort()).toEqual(['new', 'unchanged']);
    expect(written('out/a.xml')).toContain('tests="3" failures="2" errors="0" skipped="1"');
    expect(written('step.md')).toMatch(/^Earlier\.\n## Glacis: the gate failed/);

    const listed = await client(
      'list --json --pull-request 12 --repository SHOP --commit abcdef --branch main',
    );
    const [scan, ...others] = JSON.parse(listed.stdout);
    expect(others).toEqual([]);
    expect(scan).toMatchObject({
      branch: 'pull/12',
      scanSource: { source: 'GitHub Actions', repository: 'team/shop', branch: 'main', prNumber: '12' },
    });
    await client(`export ${scan.id} --output report.json`);
    expect(JSON.parse(written('report.json')).scan.revision.commit).toBe(more.GITHUB_SHA);
  });

  test('an app is uploaded whole, and a hiccup in polling is tried again', async () => {
    const hiccups = [(response) => response.writeHead(502).end('<html>'), (response) => response.destroy()];
    const proxy = await behindProxy(
      (operation, response) => operation === 'CliProgress' && hiccups.shift()?.(response),
    );
    const { status, stdout, stderr } = await client(
      ['submit', APK, '--fail-on', 'critical', '--json'],
      proxy,
    );
    expect(stderr).toMatch(/100% Uploading[^]*status 502\. Trying again/);
    expect([status, JSON.parse(stdout)]).toMatchObject([0, { outcome: 'PASSED', title: 'shop-fixed.apk' }]);
  });

  test('whatever is not a finished scan has status 2, and leaves no earlier pass behind', async () => {
    const [waiting, failed] = [
      await storedScan(),
      await storedScan({ progress: 'error', error: 'It broke.' }),
    ];
    const lost = await behindProxy(
      (operation, response) => operation === 'CliProgress' && response.destroy(),
    );
    writeTemporary('{}', 'old.sarif');
    const runs = await Promise.all([
      client(`wait ${failed} --junit failed.xml --sarif old.sarif`),
      client(`wait ${waiting} --timeout 0.001`),
      client(`wait ${waiting} --timeout 0.001`, lost),
      client(`wait ${waiting}`, { more: { GLACIS_API_KEY: 'glk_wrong' } }),
      client('submit https://shop.example.test --no-wait --fail-on high'),
    ]);
    await client(`stop ${waiting}`);
    runs.push(await client(`wait ${waiting}`));
    const reasons = [
      'It broke.',
      'did not finish',
      'Cannot reach',
      'not known',
      'cannot go with',
      'was stopped',
    ];
    expect(runs).toEqual(
      reasons.map((text) => ({ status: 2, stdout: '', stderr: expect.stringContaining(text) })),
    );
    expect(written('failed.xml')).toContain('errors="1"');
    expect(existsSync(scratchPath('old.sarif'))).toBe(false);
  });

  test('a person logs in with a one-time code, chooses an organisation, and logs out', async () => {
    const person = await server.register({ organisationName: 'First' });
    await person.call('mutation { createOrganisation(name: "Second") { __typename } }');
    const input = `${PASSWORD}\n${codeOf((await enableOtp(person)).secret, 1)}\n`;
    const login = await client(`login --server ${server.url} --email ${person.email} --organisation first`, {
      env: {},
      input,
    });
    expect(login.stdout).toContain('in First as ADMIN');
    const file = '.config/glacis/logins.json';
    expect(statSync(scratchPath(file)).mode & 0o777).toBe(0o600);
    expect(written(file)).not.toContain(PASSWORD);
    const { secret, organisationId } = JSON.parse(written(file)).servers[server.url];

    await client('organisation Second', { env: {} });
    expect(JSON.parse(written(file)).servers[server.url].organisationId).not.toBe(organisationId);
    expect((await client('logout', { env: {} })).status).toBe(0);
    expect(existsSync(scratchPath(file))).toBe(false);
    const after = await admin.fetch('/apis/graphql', {
      method: 'POST',
      headers: { authorization: `Token ${secret}` },
    });
    expect(after.status).toBe(401);
  });
});

test('the client publishes an agent, and chooses the agents of a scan', async () => {
  const owner = await server.register({ organisationName: 'Mill' });
  const { secretKey } = await owner.call('mutation { createApiKey(name: "CI", role: ADMIN) { secretKey } }');
  const as = { more: { GLACIS_API_KEY: secretKey } };
  expect(await client(['agent', 'publish', STARTER, '--enable'], as)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Published agent/mill/my-agent 1.0.0'),
    stderr: expect.stringContaining('2 cases passed.'),
  });

  const { url } = await serve(replying());
  const keysWith = async (flags) => {
    const { stdout } = await client(`submit ${url} --no-wait ${flags}`, as);
    await owner.scanEnd(Number(stdout));
    return (await owner.call(`{ scan(scanId: ${stdout}) { agents { key } } }`)).agents;
  };
  expect(await keysWith('--agent my-agent')).toEqual([{ key: 'agent/mill/my-agent' }]);
  expect(await keysWith('--no-agents')).toEqual([]);
});
