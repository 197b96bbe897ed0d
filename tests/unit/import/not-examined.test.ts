import { expect, test } from 'vitest';
import { assetIdentity } from '@/domain/asset';
import { areaOf } from '@/domain/place';
import { readReport } from '@/scan/import/read-report';
import { coverageIndex, examinedBy } from '@/server/areas/scans/verdicts';
import { withFile, zapReport } from '../../support/reports';

const SHOP = 'https://shop.example.test';
const read = (content) => withFile(content, readReport);

/** The checks of the earlier report's findings that the later one examined and no longer has. */
async function verified(earlier, later) {
  const [before, after] = [(await read(earlier)).results, (await read(later)).results];
  const index = coverageIndex(
    after.map(({ asset, coverage }) => ({ assetId: assetIdentity(asset), coverage })),
  );
  const seen = new Set(after.flatMap(({ findings }) => findings.map(({ dna }) => dna)));
  const known = before.flatMap(({ asset, findings }) =>
    findings.map((one) => ({ ...one, assetId: assetIdentity(asset), area: areaOf(one.place) })),
  );
  return examinedBy(
    index,
    known.filter(({ dna }) => !seen.has(dna)),
  ).map(({ checkId }) => checkId);
}

const driver = { name: 'lint', notifications: [{ id: 'crash', defaultConfiguration: { level: 'error' } }] };
const sarif = (run) => ({ version: '2.1.0', runs: [{ tool: { driver }, results: [], ...run }] });
const logged = (kind, notification) => ({
  invocations: [{ executionSuccessful: true, [`tool${kind}Notifications`]: [notification] }],
});
const versionControlProvenance = [{ repositoryUri: 'https://git.example.test/team/shop' }];

test.each([
  [{}, undefined],
  [logged('Execution', { level: 'warning' }), undefined],
  [logged('Execution', { message: { text: 'Slow' } }), undefined],
  [logged('Execution', { level: 'error', message: { text: 'a.js timed out' } }), /error.*a\.js timed out/],
  [logged('Configuration', { level: 'error' }), /reported an error/],
  [logged('Execution', { descriptor: { id: 'crash' } }), /reported an error/],
  [{ results: null }, /did not finish/],
  [{ externalPropertyFileReferences: { results: [{ location: { uri: 'more.json' } }] } }, /other files/],
  [{ externalPropertyFileReferences: { results: [] } }, undefined],
])('SARIF: a run with %j verifies unless it warns %s', async (run, warning) => {
  const before = sarif({ versionControlProvenance, results: [{ ruleId: 'r', message: { text: 'Bad' } }] });
  const after = sarif({ versionControlProvenance, ...run });
  expect(await verified(before, after)).toEqual(warning ? [] : ['lint:r']);
  expect((await read(after)).warnings).toEqual(warning ? [expect.stringMatching(warning)] : []);
});

test('ZAP: a run that stopped early verifies nothing', async () => {
  const before = zapReport({ [SHOP]: [{ rule: 1 }] });
  const clean = JSON.parse(zapReport({ [SHOP]: [] }));
  const stoppingInsight = { level: 'High', key: 'insight.auth.failure' };
  const xml = (inside) => `<OWASPZAPReport>${inside}<site name="${SHOP}"/></OWASPZAPReport>`;
  expect(await verified(before, clean)).toEqual(['zap:1']);
  expect(await verified(before, xml('<stoppingInsight/>'))).toEqual(['zap:1']);
  expect(await verified(before, { ...clean, stoppingInsight })).toEqual([]);
  expect(await verified(before, xml('<stoppingInsight><level>High</level></stoppingInsight>'))).toEqual([]);
});

test.each([
  [{ systemic: false, count: '1' }, ['zap:1', 'zap:2']],
  [{ systemic: true, count: '1' }, ['zap:2']],
  [{ count: '30' }, ['zap:2']],
])('ZAP: an alert with %j leaves verified %j', async (marks, expected) => {
  const before = zapReport({ [SHOP]: [{ rule: 1, path: '/cart' }, { rule: 2 }] });
  const after = JSON.parse(zapReport({ [SHOP]: [{ rule: 1, path: '/help' }] }));
  Object.assign(after.site[0].alerts[0], marks);
  expect(await verified(before, after)).toEqual(expected);
});

test.each([
  (id, output) => `<NessusClientData_v2><Report><ReportHost name="192.0.2.1">
    <ReportItem pluginID="19506" pluginName="Scan" severity="0" port="0"/>
    <ReportItem pluginID="${id}" pluginName="Item" severity="0" port="0"><plugin_output>${output}</plugin_output></ReportItem>
    </ReportHost></Report></NessusClientData_v2>`,
  (id, output) =>
    `Plugin ID,Risk,Host,Name,Plugin Output\n19506,None,192.0.2.1,Scan,\n${id},None,192.0.2.1,Item,${output}\n`,
])('Nessus %#: a dead host verifies nothing', async (nessus) => {
  const dead = nessus(10180, 'The remote host (192.0.2.1) is considered as dead - not scanning');
  expect(await verified(nessus(7, ''), nessus(10180, 'The remote host is up'))).toEqual(['nessus:7']);
  expect(await read(dead)).toMatchObject({
    results: [],
    skipped: [{ reason: 'hosts that were down', count: 1 }],
  });
});

test.each([
  ['up', 1],
  ['unknown', 0],
  ['skipped', 0],
])('nmap: a host that is %s gives %i assets', async (state, count) => {
  const scan = `<nmaprun><host><status state="${state}"/><address addr="192.0.2.1"/></host></nmaprun>`;
  expect((await read(scan)).results).toHaveLength(count);
});

const bom = (ref, versions) => ({
  bomFormat: 'CycloneDX',
  metadata: { component: { name: 'shop' } },
  components: [{ 'bom-ref': 'lib', name: 'lib', version: '2.0' }],
  vulnerabilities: [{ id: 'CVE-2099-1', affects: [{ ref, versions }] }],
});

test.each([
  [
    'lib',
    [
      { version: '1.0', status: 'affected' },
      { version: '2.0', status: 'unaffected' },
    ],
    [],
  ],
  ['lib', [{ version: '3.0', status: 'unaffected' }], ['CVE-2099-1 in lib']],
  ['other', [{ range: 'vers:npm/>=1', status: 'unaffected' }], []],
  ['urn:cdx:0000/1#other', [], ['CVE-2099-1 in other']],
])('CycloneDX: %s with versions %j', async (ref, versions, titles) => {
  const [{ findings }] = (await read(bom(ref, versions))).results;
  expect(findings.map(({ title }) => title)).toEqual(titles);
});
