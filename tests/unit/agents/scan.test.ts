import type { RequestListener } from 'node:http';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { covers } from '@/domain/coverage';
import { areaOf } from '@/domain/place';
import type { WebOptions } from '@/domain/web-options';
import { build, moduleAgent, scanWith } from '../../support/agent-scan';
import { trustedCertificate } from '../../support/certificates';
import { VULNERABLE as IPA } from '../../support/ios-apps';
import { writeTemporary } from '../../support/scratch';
import { asked, replying, routing, serve } from '../../support/web-servers';

const fast = (url: string, options?: WebOptions) =>
  ({ target: { kind: 'web', urls: [url], options }, profile: 'Fast Scan' }) as const;
const full = (url: string, options?: WebOptions) =>
  ({ ...fast(url, options), profile: 'Full Web Scan' }) as const;
const network = (port: number, profile: 'Fast Scan' | 'Full Scan' = 'Full Scan') =>
  ({ target: { kind: 'network', networks: ['127.0.0.1'], ports: String(port) }, profile }) as const;

const VAULT = fileURLToPath(new URL('../../fixtures/android/vault.apk', import.meta.url));

/** Plain text, so that no scan starts Chromium. */
const HOME = { headers: { 'content-type': 'text/plain' }, body: 'Hello' };
const OPEN = {
  headers: { 'content-type': 'application/json' },
  body: '{"settings": 1, "password": "hunter2-x"}',
};

const PROBE = `const response = await http((target.origin ?? target.origins[0]) + '/mine');
  if (response.status === 200) report({ check: 'flaw', message: 'It is open.', response });`;
const prober = (definition = {}) => moduleAgent(PROBE, { targets: ['web', 'network'], ...definition });

function templates(requests: object, definition = {}) {
  const info = { name: 'A flaw', author: 'us', severity: 'high' };
  return {
    ...prober({ module: undefined, checks: undefined, templates: 'all', ...definition }),
    'all/flaw.yaml': JSON.stringify({ id: 'flaw', info, ...requests }),
  };
}
const TEMPLATED = templates({
  http: [{ path: ['{{BaseURL}}/mine'], matchers: [{ type: 'status', status: [200] }] }],
});

describe('in a web scan', () => {
  test('a later version keeps the identity of a finding, and verifies its fix', async () => {
    const routes = { '/': HOME, '/mine': OPEN };
    const { url } = await serve(routing(routes));
    const first = await scanWith({ mine: prober(), listed: TEMPLATED }, full(url));
    const [finding] = first.of('mine').findings;
    expect(finding).toMatchObject({
      title: 'A flaw',
      risk: 'HIGH',
      description: 'It is bad.',
      recommendation: 'Mend it.',
    });
    expect(finding.evidence).toMatchObject([{ response: { body: '{"settings": 1, "password": "***"}' } }]);

    const checks = [
      { id: 'flaw', title: 'Renamed', risk: 'low', description: 'New.', recommendation: 'New.' },
    ];
    const second = await scanWith({ mine: prober({ version: '2.0.0', checks }), other: prober() }, full(url));
    expect(second.of('mine').findings).toMatchObject([{ dna: finding.dna, title: 'Renamed' }]);
    expect(second.of('other').findings[0].dna).not.toBe(finding.dna);

    Object.assign(routes, { '/mine': { status: 401 } });
    const elsewhere = moduleAgent(`await http('/other');`);
    const third = await scanWith({ mine: prober(), listed: TEMPLATED, elsewhere }, full(url));
    for (const key of ['mine', 'listed']) {
      expect(third.of(key).outcome).toBe('passed');
      expect(covers(third.of(key), areaOf(first.of(key).findings[0].place))).toBe(true);
    }
    expect(covers(third.of('elsewhere'), areaOf(finding.place))).toBe(false);
  });

  test.each([
    ['a Fast Scan', fast, {}, 'no requests in a Fast Scan'],
    ['a passive host', full, { passiveHosts: ['127.0.0.1'] }, 'passive-only'],
    ['an excluded URL', (url) => full(url, { excludePatterns: ['/mine'] }), {}, 'matches an exclude pattern'],
  ])(
    '%s is sent nothing, and nothing is verified, though the module hides the error',
    async (_, plan, scope, reason) => {
      const site = await serve(routing({ '/': HOME, '/mine': OPEN }));
      const hider = moduleAgent(`try { ${PROBE} } catch {}`);
      const result = await scanWith(
        { mine: prober(), hider, listed: TEMPLATED },
        { ...plan(site.url), scope },
      );
      expect(asked(site)).not.toContain('GET /mine');
      for (const key of ['mine', 'hider', 'listed']) {
        expect(result.of(key)).toMatchObject({
          outcome: 'not_run',
          examined: [],
          reason: expect.stringContaining(reason),
        });
        expect(result.of(key).log).toEqual([expect.stringMatching(/^WARNING/)]);
      }
    },
  );

  test('a secret argument is masked in the place that a module names, and in its Base64', async () => {
    const { url } = await serve(replying(HOME));
    const token = 'hunter-two-secret';
    const encoded = Buffer.from(`ann:${token}`).toString('base64');
    const built = await build(
      moduleAgent(`report({ check: 'flaw', message: 'Sent ${encoded}.', url: '/hook/' + args.token });`, {
        arguments: [{ name: 'token' }],
      }),
    );
    const path = writeTemporary(JSON.stringify(built.package));
    const agents = [{ key: 'mine', path, arguments: { token }, secrets: ['token'] }];
    expect((await scanWith({}, { ...fast(url), agents })).of('mine').findings).toMatchObject([
      { place: { url: `${url}hook/***` }, message: 'Sent YW5uOm***.' },
    ]);
  });

  test("a Fast Scan's pages vouch for themselves, and not for their origin", async () => {
    const { url } = await serve(replying({ headers: { ...HOME.headers, server: 'Shop/2.1' } }));
    const reader = moduleAgent(`for await (const page of facts.pages()) log(page.status, page.headers.server);
      log(await facts.technologies());`);
    const { outcome, examined, log } = (await scanWith({ reader }, fast(url))).of('reader');
    expect({ outcome, examined }).toEqual({ outcome: 'passed', examined: [`url ${url}`] });
    expect(log).toEqual([
      expect.stringMatching(/^INFO .*: 200 Shop\/2.1$/),
      expect.stringContaining('"version":"2.1"'),
    ]);
  });

  test('requests go out under the login, which the module cannot read', async () => {
    const secret = 'sesame-0123456789';
    const echo: RequestListener = (request, response) => {
      const given = String(request.headers['x-team'] ?? 'nobody');
      const body = request.url === '/long' ? 'x'.repeat(2 ** 20 + 8192 - 8) + given : `You are ${given}`;
      replying({ headers: { ...HOME.headers, 'x-echo': given }, body })(request, response);
    };
    const site = await serve(echo);
    const credentials = [{ kind: 'headers', label: 'Team', headers: [{ name: 'X-Team', value: secret }] }];
    const reader = moduleAgent(`const seen = [await http('/mine', { headers: { range: 'bytes=0-9' } })];
      for await (const page of facts.pages()) seen.push(page);
      seen.push((await http('/long')).body.slice(-20));
      log([...JSON.stringify(seen)].join('_').includes('s_e_s_a_m') ? 'leaked' : seen[0].body);
      log((await http('/mine', { anonymous: true })).body, (await http('/mine', { headers: { host: 'a.test' } })).body);`);
    const { log } = (await scanWith({ reader }, full(site.url, { credentials }))).of('reader');
    expect(log.slice(0, 2).map((line) => line.split(': ').at(-1))).toEqual([
      'You are ***',
      'You are nobody You are nobody',
    ]);
    const [sent] = site.seen.requests.filter(({ url }) => url === '/mine');
    expect([sent.headers['x-team'], sent.headers.range]).toEqual([secret, undefined]);
  });

  test('a secret argument reaches the site, and is masked in the log and the evidence', async () => {
    const site = await serve(replying(HOME));
    const code = `log(args.pin);
      report({ check: 'flaw', message: args.pin, response: await http('/', { headers: { 'x-pin': args.pin } }) });`;
    const built = await build(moduleAgent(code, { arguments: [{ name: 'pin' }] }));
    const path = writeTemporary(JSON.stringify(built.package));
    const agents = [{ key: 'mine', path, arguments: { pin: 'four-two-seven' }, secrets: ['pin'] }];
    const result = await scanWith({}, { ...full(site.url), agents });
    expect(site.seen.requests.at(-1)?.headers['x-pin']).toBe('four-two-seven');
    expect(result.of('mine').findings).toHaveLength(1);
    expect(JSON.stringify(result.events)).not.toContain('four-two-seven');
  });

  test('an agent that misbehaves is stopped and logged, and the scan goes on', async () => {
    const site = await serve(routing({ '/': HOME, '/mine': OPEN, '/busy': { status: 503 } }));
    const other = await serve(replying());
    const file = writeTemporary('export default 1;', 'outside.js');
    const hiding = (code: string) => `try { ${code} } catch {}`;
    const brief = { limits: { seconds: 1 } };
    const faults = {
      loops: ['for (;;);', 'computed for more than its 1 second', brief],
      searches: ['[].indexOf.call({ length: 2 ** 53 - 1 }, 1);', 'more than its 1 second', brief],
      hoards: [
        hiding('const all = []; for (;;) all.push(new ArrayBuffer(2 ** 24));'),
        'its 128 MB of memory',
      ],
      recurses: ['const down = (): number => down() + 1; down();', 'nested too deeply'],
      nests: [`JSON.parse('['.repeat(1e6));`, 'nested too deeply'],
      hangs: ['await new Promise(() => {});', 'a promise that nothing could settle'],
      forgets: [`http('/');`, 'An "await" may be missing'],
      imports: [hiding(`await import(${JSON.stringify(file)});`), 'It tried to import'],
      requires: [`require('node:fs');`, "at agent.ts, line 2: ReferenceError: 'require' is not defined"],
      strays: [hiding(`await http('${other.url}');`), 'lies outside the target'],
      reads: [hiding(`await http('file://${file}');`), 'lies outside the target'],
      deletes: [hiding(`await http('/mine', { method: 'delete' });`), 'may not send a DELETE'],
      disguises: [
        `await http('/mine', { method: 'POST', body: '_method=DELETE' });`,
        'may not send a DELETE',
      ],
      floods: [`for (;;) await http('/');`, 'its limit of 3 requests', { limits: { requests: 3 } }],
      shouts: [`for (;;) log('x'.repeat(1e5));`, 'more than its 8 MB'],
      invents: [`report({ check: 'other', message: 'A' });`, 'not among the checks'],
      slips: [`report({ check: 'flaw' });`, 'called report() wrongly: "message" is missing'],
    };
    const agents = Object.entries(faults).map(([key, [code, , definition]]) => [
      key,
      moduleAgent(code, definition),
    ]);
    const more = {
      halfway: moduleAgent(`${PROBE} throw new Error('Enough');`),
      leaves: moduleAgent(`await http('/logout');`),
      waits: moduleAgent(`await http('/busy');`),
      chatty: moduleAgent('for (let line = 0; line < 300; line++) log(line);'),
      mine: prober(),
    };
    const result = await scanWith({ ...Object.fromEntries(agents), ...more }, full(site.url));

    for (const [key, [, reason]] of Object.entries(faults)) {
      const { outcome, examined, log, ...rest } = result.of(key);
      expect({ key, outcome, examined }).toEqual({ key, outcome: 'not_run', examined: [] });
      expect(rest.reason).toContain(reason);
      expect(log.at(-1)).toMatch(/^ERROR .*The agent was stopped/);
    }
    expect(other.seen.connections).toBe(0);
    expect(asked(site).filter((line) => /\/(mine|logout)/.test(line))).toEqual(['GET /mine']);
    expect(result.of('halfway')).toMatchObject({
      outcome: 'found',
      examined: [],
      reason: expect.stringContaining('Enough'),
    });
    expect([result.of('leaves').outcome, result.of('waits').outcome]).toEqual(['not_run', 'not_run']);
    expect(result.of('chatty').log).toHaveLength(201);
    expect(result.of('mine').findings).toHaveLength(1);
    expect(
      result.coverage.some(({ checkId, outcome }) => !checkId.startsWith('agent:') && outcome === 'passed'),
    ).toBe(true);
  });

  test('an agent that keeps failing is given up, and a damaged package shows in coverage', async () => {
    const sites = await Promise.all([1, 2, 3, 4].map(() => serve(replying(HOME))));
    const target = { kind: 'web', urls: sites.map(({ url }) => url) } as const;
    const failing = await scanWith({ mine: moduleAgent('throw 1;') }, { target, profile: 'Fast Scan' });
    expect(failing.of('mine').log).toHaveLength(3);

    const agents = [{ key: 'lost', path: writeTemporary('{'), arguments: {} }];
    const damaged = await scanWith({}, { ...fast(sites[0].url), agents });
    expect(damaged.of('lost', '*')).toMatchObject({
      outcome: 'not_run',
      reason: expect.stringContaining('cannot be read'),
    });
  });
});

describe('in a network scan', () => {
  test('agents reach the open ports of a Full Scan, and a closed port verifies their findings', async () => {
    const site = await serve(routing({ '/': HOME, '/mine': OPEN }), { tls: await trustedCertificate() });
    const both = { targets: ['network'] };
    const reader = moduleAgent(
      `for (const { port, protocol } of await facts.services()) report({ check: 'flaw', message: protocol, port });`,
      both,
    );
    const shake = (version: string) => ({
      ssl: [
        {
          address: '{{Host}}:{{Port}}',
          max_version: version,
          matchers: [{ type: 'dsl', dsl: ['tls_version != ""'] }],
        },
      ],
    });
    const inputs = [{ data: '{{line}}' }];
    const raw = templates(
      {
        tcp: [{ host: ['tls://{{Hostname}}'], inputs, matchers: [{ type: 'word', words: ['HTTP'] }] }],
      },
      { arguments: [{ name: 'line', default: 'DELETE /mine HTTP/1.0\r\n\r\n' }] },
    );
    const agents = {
      mine: prober(),
      listed: TEMPLATED,
      reader,
      modern: templates(shake('tls12')),
      old: templates(shake('tls10')),
    };

    const quick = await scanWith(agents, network(site.port, 'Fast Scan'));
    expect(asked(site)).not.toContain('GET /mine');
    expect(Object.keys(agents).map((key) => quick.of(key).outcome)).toEqual([
      'not_run',
      'not_run',
      'found',
      'not_run',
      'not_run',
    ]);

    const open = await scanWith({ ...agents, raw }, network(site.port));
    expect(Object.keys(agents).map((key) => open.of(key).outcome)).toEqual([
      'found',
      'found',
      'found',
      'found',
      'passed',
    ]);
    expect(open.of('raw')).toMatchObject({
      outcome: 'not_run',
      reason: expect.stringContaining('raw bytes'),
    });
    expect(asked(site)).not.toContain('DELETE /mine');

    site.close();
    const closed = await scanWith({ listed: TEMPLATED, reader }, network(site.port));
    for (const key of ['listed', 'reader'])
      expect(covers(closed.of(key), areaOf(open.of(key).findings[0].place))).toBe(true);
  });
});

describe('in an app scan', () => {
  const summary = `log(typeof http, target.id, (await facts.permissions()).length > 0, (await facts.files()).length > 0,
    Array.isArray(await facts.libraries()), Array.isArray(await facts.urls()));`;

  test('an Android agent reads the manifest and the code, and one for the web is passed over', async () => {
    const code = `${summary}
      const [{ className, method, text }] = await facts.strings('http');
      log((await facts.manifest()).name, (await facts.components()).length > 0, (await facts.calls('*.<init>')).length > 0);
      report({ check: 'flaw', message: 'A literal.', className, method, excerpt: 'password=hunter2-x' });`;
    const target = { kind: 'android', path: VAULT, name: 'vault.apk' } as const;
    const result = await scanWith(
      { mine: moduleAgent(code, { targets: ['android'] }), web: prober() },
      { target, profile: 'Fast Scan' },
    );
    const { log, examined, findings } = result.of('mine');
    expect(log).toEqual([
      expect.stringMatching(/undefined \S+ true true true true$/),
      expect.stringMatching(/manifest true true$/),
    ]);
    expect(examined).toEqual(['app']);
    expect(findings).toMatchObject([{ place: { kind: 'code' }, evidence: [{ text: 'password=***' }] }]);
    expect(result.of('web').checkId).toBeUndefined();
  });

  test('an iOS agent reads the settings and the programs', async () => {
    const code = `${summary}
      log((await facts.infoPlist()).CFBundleIdentifier === target.id, (await facts.binaries())[0].imports.length > 0,
        Array.isArray(await facts.entitlements()));`;
    const target = { kind: 'ios', path: IPA, name: 'shop.ipa' } as const;
    const result = await scanWith(
      { mine: moduleAgent(code, { targets: ['ios'] }) },
      { target, profile: 'Fast Scan' },
    );
    expect(result.of('mine')).toMatchObject({
      outcome: 'passed',
      log: [expect.stringMatching(/true true true true$/), expect.stringMatching(/true true true$/)],
    });
  });
});
