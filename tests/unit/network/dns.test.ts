import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { streamEncode } from 'dns-packet';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { dnsChecks } from '@/checks/dns-checks';
import { startPracticeZone } from '@/demo/practice-zone';
import { gatherDns } from '@/gather/network/dns/gather';
import { readTransferStart } from '@/gather/network/dns/transfer';
import { createScopeGuard } from '@/net/scope-guard';
import { judged } from '../../support/judged';
import { nsd, startNsd } from '../../support/nsd';
import { isMissing } from '../../support/programs';
import { records, scanName, TRUSTING, zoneLines } from '../../support/tls-dns';

const KEY = `DNSKEY 257 3 13 ${Buffer.alloc(64, 1).toString('base64')}`;
const CORP = `ns A 127.0.0.1
@ A 127.0.0.1
@ MX 10 Mail
@ MX 20 gone
@ TXT "v=spf1 mx" " +all"
_dmarc TXT "v=DMARC1; p=none"
mail A 127.0.0.1
old CNAME gone
loop CNAME pool
pool CNAME loop
*.x CNAME gone
outside CNAME cdn.elsewhere.test.
lost NS gone
signed NS ns
signed DS 1 13 2 ${'ab'.repeat(32)}
island NS ns
${Array.from({ length: 5000 }, (_, index) => `host${index} A 127.0.0.1`).join('\n')}`;
const signed = `ns A 127.0.0.1\n@ NS ns.corp.test.\n@ CAA 0 issue "ca.example"\n@ ${KEY}`;

describe.skipIf(isMissing('nsd', nsd))('nsd', () => {
  let open, closed;
  beforeAll(async () => {
    open = await startNsd({ 'corp.test': CORP }, { allowTransfer: true });
    closed = await startNsd({
      'corp.test': CORP,
      'signed.corp.test': signed,
      'island.corp.test': signed,
    });
  });
  afterAll(() => Promise.all([open?.close(), closed?.close()]));
  const scan = (name, { server } = open) => scanName(name, { dnsServer: server });

  test('a flawed zone', async () => {
    const result = await scan('Corp.Test.');
    expect(result.found).toEqual([
      'dangling-mail-server',
      'missing-caa',
      'open-zone-transfer',
      'permissive-spf',
      'single-name-server',
      'unenforced-dmarc',
      'unsigned-zone',
    ]);
    expect(result.coverage.filter(({ outcome }) => outcome === 'not_run')).toEqual([]);
    expect(result.of('open-zone-transfer').findings[0].evidence[0].rows).toHaveLength(5);
    expect(result.dnsRecords).toContainEqual({ record: 'TXT', value: 'v=spf1 mx +all' });
    expect(result.mentions.map(({ host }) => host).sort()).toEqual([
      'gone.corp.test',
      'mail.corp.test',
      'ns.corp.test',
    ]);
  });

  test('a refused transfer passes', async () => {
    expect((await scan('corp.test', closed)).of('open-zone-transfer')).toMatchObject({
      outcome: 'passed',
      examined: ['dns'],
    });
  });

  test.each([
    ['old', ['dangling-cname']],
    ['loop', ['cname-loop']],
    ['host7', []],
    ['deleted', []],
  ])('%s gives %j, and every check runs', async (label, ids) => {
    const { found, coverage } = await scan(`${label}.corp.test`);
    expect(found).toEqual(ids);
    expect(coverage.filter(({ examined }) => examined.length === 0)).toEqual([]);
  });

  test('an alias that the server will not follow is not dangling', async () => {
    expect((await scan('outside.corp.test')).of('dangling-cname')).toMatchObject({
      outcome: 'not_run',
      reason: expect.stringContaining('REFUSED'),
    });
  });

  test('a delegation to a missing server is found, and nothing is said of what lies in it', async () => {
    const result = await scan('lost.corp.test');
    expect(result.found).toEqual(['dangling-name-server', 'single-name-server']);
    expect([result.of('missing-caa').outcome, result.dnsRecords]).toEqual(['not_run', undefined]);
  });

  test('a key counts only if the parent vouches for it', async () => {
    expect((await scan('signed.corp.test', closed)).found).toEqual([]);
    expect((await scan('island.corp.test', closed)).of('unsigned-zone').messages).toEqual([
      expect.stringContaining('no DS record'),
    ]);
  });

  test.each([[['a.x', 'b.c.x', 'x']], [['a.x', 'b.c.x']], [['x']]])(
    'a wildcard to a missing name is one finding over %j',
    async (labels) => {
      const names = labels.map((label) => `${label}.corp.test`);
      const guard = createScopeGuard(names, { ...TRUSTING, dnsServer: open.server });
      const results = await Promise.all(
        names.map(async (name) => judged(dnsChecks, (await gatherDns(name, guard)).subjects)),
      );
      expect(results.flatMap(({ findings }) => findings)).toMatchObject([
        { checkId: 'dangling-cname', place: { name: '*.x.corp.test' } },
      ]);
    },
  );
});

test.each([
  ['excluded by 127.0.0.1/32', { exclude: ['127.0.0.1'] }],
  ['ns.corp.test is excluded', { exclude: ['*.corp.test'] }],
  ['out of scope', { exclude: ['corp.test'] }],
  ['a loopback address', { allowPrivate: [] }],
  ['leaves out port', { onlyPorts: [] }],
  ['passively', { passiveHosts: ['corp.test'] }],
  ['passively', { passiveHosts: ['ns.corp.test'] }],
])('no transfer is asked for: %s', async (reason, scope) => {
  const zone = await startPracticeZone({ records: records(...zoneLines('corp.test')), allowTransfer: true });
  onTestFinished(zone.close);
  const result = await scanName('corp.test', { dnsServer: zone.server, ...scope });
  expect(result.of('open-zone-transfer')).toMatchObject({
    outcome: 'not_run',
    reason: expect.stringContaining(reason),
  });
  expect(zone.queries.filter(({ transport }) => transport === 'tcp')).toEqual([]);
});

test('a silent or misspelt resolver leaves every check not run, and nothing missing', async () => {
  const silent = createSocket('udp4');
  await once(silent.bind(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void silent.close());
  const dnsServer = `127.0.0.1:${silent.address().port}`;
  const guard = createScopeGuard(['corp.test'], { ...TRUSTING, dnsServer });
  for (const rules of [guard.rules, { ...guard.rules, dnsServer: 'nonsense' }]) {
    const { subjects, dnsRecords } = await gatherDns(
      'corp.test',
      { ...guard, rules },
      { patience: { timeoutMs: 20, tries: 1 } },
    );
    const { coverage } = await judged(dnsChecks, subjects);
    expect(coverage.filter(({ outcome }) => outcome !== 'not_run')).toEqual([]);
    expect(dnsRecords).toBeUndefined();
  }
});

test('a transfer is proved by a record after the SOA, however the bytes arrive', () => {
  const [soa, ns] = records(...zoneLines('corp.test')).map((record) =>
    streamEncode({ type: 'response', answers: [record] }),
  );
  const whole = Buffer.concat([soa, ns]);
  expect(readTransferStart('corp.test', whole, false)).toHaveLength(2);
  expect(readTransferStart('other.test', whole, false)).toEqual([]);
  fc.assert(
    fc.property(fc.nat(whole.length - 1), (arrived) => {
      expect(readTransferStart('corp.test', whole.subarray(0, arrived), false)).toBeUndefined();
      expect(readTransferStart('corp.test', whole.subarray(0, arrived), true)).toEqual([]);
    }),
  );
});
