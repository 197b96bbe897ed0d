import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resolveArguments } from '@/domain/agent-arguments';
import { buildAgent } from '@/scan/agents/build-process';
import { readDefinition } from '@/scan/agents/definition';
import { build, moduleAgent } from '../../support/agent-scan';
import { trustedCertificate } from '../../support/certificates';
import { writeTemporary } from '../../support/scratch';

const withCases = (body: string, cases: object[], definition = {}) =>
  moduleAgent(body, definition, { 'cases/all.yaml': JSON.stringify(cases) });

describe('the definition', () => {
  test('each fault is named with its line and key', async () => {
    const text = 'name: My Agent\nversion: 1.0\ntargets: [web, tv]\nmodule: agent.ts\nchekcs: []\n';
    const { log, definition } = await build({ 'agent.yaml': text });
    expect(definition).toBeUndefined();
    expect(log).toEqual([
      expect.stringMatching(/^agent.yaml, line 1: "name" must be up to 64 lower-case/),
      'agent.yaml, line 2: "version" must be three numbers, such as 1.0.0.',
      'agent.yaml, line 1: "description" is missing.',
      'agent.yaml, line 3: "targets[1]" must be one of: web, network, android, ios.',
      'agent.yaml, line 5: "chekcs" is not a known key.',
    ]);
  });

  test.each([
    [{}, 'There is no agent.yaml'],
    [{ 'agent.yaml': 'name: [' }, 'line 1: This is not valid YAML'],
    [moduleAgent('', { templates: 'templates' }), 'must have either "module" or "templates"'],
    [moduleAgent('', { checks: [] }), '"checks" must list what the module can report'],
    [moduleAgent('', { arguments: [{ name: 'n', type: 'number', default: 'x' }] }), "of the argument's type"],
    [moduleAgent('', { limits: { seconds: 600 } }), '"limits.seconds" must be at most 60'],
    [moduleAgent('', { module: '../agent.ts' }), 'which is not a .ts or .js file of the agent'],
    [moduleAgent('', {}, { 'big.txt': 'x'.repeat(2 ** 20 + 1) }), 'big.txt is larger than 1 MB'],
    [moduleAgent('const a = ;'), 'agent.ts, line 2: Unexpected token.'],
    [moduleAgent('', {}, { 'agent.ts': 'export const run = 1;' }), 'agent.ts has no default export'],
    [moduleAgent('', {}, { 'cases/a.yaml': '- name: A' }), 'cases/a.yaml, line 1: "[0].expect" is missing.'],
  ])('a faulty agent gives no package: %#', async (files, message) => {
    const built = await build(files);
    expect(built.package).toBeUndefined();
    expect(built.log.join('\n')).toContain(message);
  });

  test('a damaged one is read or refused', () => {
    const text = moduleAgent('')['agent.yaml'];
    const position = fc.nat(text.length);
    fc.assert(
      fc.property(position, position, fc.string(), (from, to, inserted) => {
        try {
          readDefinition({ 'agent.yaml': text.slice(0, from) + inserted + text.slice(to) });
        } catch (error) {
          expect(error).toMatchObject({ name: 'Refusal', message: expect.stringMatching(/^agent\.yaml/) });
        }
      }),
    );
  });

  test('arguments take their types and defaults', () => {
    const declared = [
      { name: 'depth', type: 'number' },
      { name: 'strict', type: 'boolean', default: false },
    ];
    const definition = readDefinition(moduleAgent('', { arguments: declared }));
    expect(resolveArguments(definition, { depth: '3' })).toEqual({ depth: 3, strict: false });
    expect(() => resolveArguments(definition, {})).toThrow('needs a value for "depth"');
    expect(() => resolveArguments(definition, { depth: 'deep' })).toThrow('must be a number');
    expect(() => resolveArguments(definition, { depht: 1 })).toThrow('It takes: depth, strict.');
  });
});

describe('bundling', () => {
  test('takes the modules that are imported, and no others', async () => {
    const built = await build({
      ...withCases('', [{ name: 'Runs', expect: [{ check: 'flaw', message: 'B 7' }] }]),
      'agent.ts': `import { Scan } from './glacis';\nimport { text } from './lib/text.js';
        export default ({ report }: Scan) => report({ check: 'flaw', message: text });`,
      'lib/text.ts':
        "import data from '../data.json';\nenum E { A, B }\nexport const text = `${E[1]} ${data.n}`;",
      'data.json': '{"n": 7}',
      'unused.ts': 'not code',
    });
    expect(Object.keys(built.package?.files ?? {}), built.log.join()).toEqual([
      'agent.ts',
      'lib/text.ts',
      'data.json',
    ]);
  });

  test("never sees the machine's files or packages", async () => {
    const file = writeTemporary('{"secret": 1}', 'outside.json');
    for (const specifier of [file, `${'../'.repeat(12)}${file.slice(1)}`, 'node:fs', 'zod']) {
      const built = await build(
        moduleAgent('', {}, { 'agent.ts': `import x from '${specifier}';\nexport default x;` }),
      );
      expect(built.package).toBeUndefined();
      expect(built.log.at(-1)).toContain(`agent.ts, line 1: "${specifier}" is not one of the agent's own`);
    }
  });
});

describe('cases', () => {
  test('one that differs fails the build, and says how', async () => {
    const body = `const response = await http('/a', { method: 'POST', body: 'ping' });
      if (response.body === 'pong') report({ check: 'flaw', message: 'It answers.', item: 'a' });`;
    const http = [{ path: '/a', method: 'POST', sent: 'ping', body: 'pong' }];
    const built = await build(
      withCases(body, [
        { name: 'Fires', http, expect: [{ check: 'flaw', item: 'a' }] },
        { name: 'Missed', expect: ['flaw'] },
        { name: 'Surplus', http, expect: [] },
        { name: 'Slip', expect: ['flwa'] },
        { name: 'Foreign', facts: { services: [] }, expect: [] },
      ]),
    );
    expect(built.package).toBeUndefined();
    expect(built.cases.map(({ problems }) => problems.join())).toEqual([
      '',
      'Expected flaw, which was not reported.',
      'Did not expect flaw (a): It answers.',
      expect.stringContaining('flwa, which is not among the checks'),
      expect.stringContaining('"services" is not a fact of web targets'),
    ]);
  });

  test('a build that meets its limit is killed, and keeps its log', async () => {
    const endless = withCases('for (;;);', [{ name: 'Loops', expect: [] }], { limits: { seconds: 60 } });
    const built = await buildAgent(endless, { limits: { megabytes: 10 } });
    expect(built.package).toBeUndefined();
    expect(built.log.at(-1)).toBe('The build needed more than its limit of 10 MB of memory.');
  });

  test('templates run against canned DNS, TCP and TLS, and those that cannot run are listed', async () => {
    const template = (id: string, rest: object, tags = 'misc') =>
      JSON.stringify({ id, info: { name: id, author: 'us', severity: 'low', tags }, ...rest });
    const matchers = (word: string) => [{ type: 'word', words: [word] }];
    const dns = { dns: [{ name: '{{FQDN}}', type: 'TXT', matchers: matchers('+all') }] };
    const old = [{ type: 'dsl', dsl: ['tls_version == "tls10"'] }];
    const { cert } = await trustedCertificate();
    const built = await build({
      ...moduleAgent('', { module: undefined, checks: undefined, templates: '.', targets: ['network'] }),
      'a.yaml': template('open-spf', dns),
      'b.yaml': template('open-spf', dns),
      'c.yaml': template('flood', dns, 'dos'),
      'd.yaml': template('echo', {
        tcp: [{ host: ['{{Hostname}}'], inputs: [{ data: 'PING\r\n' }], matchers: matchers('PONG') }],
      }),
      'e.yaml': template('old-tls', {
        ssl: [{ address: '{{Host}}:{{Port}}', max_version: 'tls10', matchers: old }],
      }),
      'cases/all.yaml': JSON.stringify([
        { name: 'DNS', dns: [{ type: 'TXT', values: ['v=spf1 +all'] }], expect: ['open-spf'] },
        { name: 'TCP', tcp: [{ port: 6379, replies: ['+PONG\r\n'] }], expect: ['echo'] },
        { name: 'Old TLS', tls: { certificate: cert, versions: ['TLSv1', 'TLSv1.2'] }, expect: ['old-tls'] },
        { name: 'New TLS', tls: { certificate: cert }, expect: [] },
      ]),
    });
    expect(
      built.package?.definition.checks.map(({ id }) => id),
      built.log.join('\n'),
    ).toEqual(['open-spf', 'echo', 'old-tls']);
    expect(built.skipped).toEqual([
      { path: 'b.yaml', reason: 'It has the same id as a.yaml.' },
      { path: 'c.yaml', reason: expect.stringContaining('dos') },
    ]);
  });
});
