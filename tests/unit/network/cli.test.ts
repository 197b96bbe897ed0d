import { expect, test } from 'vitest';
import { planOf } from '@/cli/scan-plan';
import { readCredentials } from '@/scan/credentials-file';
import { writeHtml } from '@/scan/report/html';
import { writeTable } from '@/scan/report/table';
import { glacis, saved } from '../../support/cli';
import { scratchPath } from '../../support/scratch';
import { listen } from '../../support/service-scan';

const SITE = 'https://shop.test/';
const file = (name, content) => scratchPath(saved(name, content));

test('a range gives one report of all its hosts', async () => {
  const telnet = (socket) => socket.write('\xff\xfd\x18', 'latin1');
  const { port } = await listen(telnet, { host: '127.77.1.0' });
  await listen(telnet, { host: '127.77.1.1', port });
  const flags = ['--ports', String(port), '--format', 'json', '--fail-on', 'high'];
  const { status, stdout } = await glacis('scan', '127.77.1.0/31', ...flags);
  const report = JSON.parse(stdout);
  expect([status, report.target]).toEqual([1, { kind: 'network', key: '127.77.1.0/31' }]);
  const hosts = ['127.77.1.0', '127.77.1.1'];
  expect(report.services).toEqual(hosts.map((host) => ({ host, address: host, port, protocol: 'telnet' })));
  expect(writeTable(report)).toMatch(
    new RegExp(`^127.77.1.1 +${port} +telnet$[^]+at 127.77.1.1 · ${port}/tcp`, 'm'),
  );
  expect(writeTable(report)).toContain('2 hosts answered, with 2 open ports.');
  expect(await writeHtml(report)).toMatch(/>Software</);
});

test.each([
  ['corp.test', 'full', 'Full Scan'],
  ['192.0.2.0/24, 2001:db8::1', 'surface', 'Attack Surface Scan'],
  [SITE, 'full', 'Full Web Scan'],
])('%s with --profile %s plans a %s', async (target, profile, expected) => {
  expect((await planOf(target, { profile })).profile).toBe(expected);
});

test('web flags reach the plan', async () => {
  const credentials = file('one.json', '{"kind": "basic", "login": "a", "password": "b"}');
  const flags = {
    includeUrl: ['a'],
    excludeUrl: ['b'],
    maxPages: 3,
    proxy: 'http://proxy.test:3128',
    passive: true,
  };
  const { target, scope } = await planOf(SITE, {
    profile: 'full',
    ...flags,
    credentials,
    apiSchema: credentials,
  });
  expect(scope).toMatchObject({ proxy: flags.proxy, passiveHosts: ['shop.test'] });
  expect(target.options).toMatchObject({
    includePatterns: ['a'],
    excludePatterns: ['b'],
    maxPages: 3,
    apiSchema: { name: 'one.json' },
    credentials: [{ login: 'a' }],
  });
});

test.each([
  [SITE, { ports: '22' }, '--ports is for network scans'],
  [SITE, { profile: 'surface' }, 'offers: fast, full'],
  [SITE, { profile: 'full', apiSchema: 'missing.json' }, 'no --api-schema file'],
  [SITE, { apiSchema: 'shop.har' }, '--api-schema is for a crawl'],
  [SITE, { maxPages: 2 }, '--max-pages is for a crawl'],
  ['2001:db8::/64', {}, 'limit of 65,536 addresses'],
  ['docs', {}, 'add a final dot'],
  ['corp.test', { maxPages: 2 }, '--max-pages is for web scans'],
  ['corp.test:22', {}, 'names a port'],
  ['builds/app', {}, 'There is no file at'],
])('refuses %s with %j', async (target, flags, cause) => {
  await expect(planOf(target, { profile: 'fast', ...flags })).rejects.toThrow(cause);
});

test.each(['utf8', 'utf16le'])(
  'reads credentials in YAML saved as %s, and keeps values as typed',
  async (encoding) => {
    const text = '\uFEFF- kind: loginPassword\r\n  label: Buyer\r\n  login: ann\r\n  password: 007\r\n';
    expect(await readCredentials(file('list.yaml', Buffer.from(text, encoding)))).toMatchObject([
      { label: 'Buyer', login: 'ann', password: '007' },
    ]);
  },
);

test.each([
  ['- kind: basic\n  password: "hunter2', 'not valid JSON or YAML'],
  ['- kind: basic\n  login: a\n  password: *hunter2', 'needs quotes'],
  ['- kind: basic\n  login: a\n  password: !hunter2', 'needs quotes'],
  ['[{"kind": "basic", "password": "hunter2"}]', 'Credential 1 of'],
  ['- kind: basic\n\tpassword: hunter2', 'not tabs'],
  ['', 'from 1 to 50'],
])('refuses the credentials %j without quoting them', async (text, cause) => {
  const { message } = await readCredentials(file('bad.yaml', text)).catch((error) => error);
  expect(message).toContain(cause);
  expect(message).not.toContain('hunter2');
});
