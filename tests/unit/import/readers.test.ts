import { expect, test } from 'vitest';
import { findCheck } from '@/checks/catalogue';
import { covers } from '@/domain/coverage';
import { evidenceText } from '@/domain/evidence-text';
import { readReport } from '@/scan/import/read-report';
import { SAME_FLAW } from '@/scan/import/rule-map';
import { report, withFile } from '../../support/reports';
import { workbook } from '../../support/workbook';
import { zipOf } from '../../support/zip';

async function read(content, target) {
  const imported = await withFile(content, (file) => readReport(file, target));
  const findings = imported.results.flatMap(({ asset, findings }) =>
    findings.map((one) => ({ ...one, key: asset.key, proof: one.evidence.map(evidenceText).join('\n') })),
  );
  return { ...imported, findings };
}

const sarif = (results, rules = [], run = {}) => ({
  version: '2.1.0',
  runs: [{ tool: { driver: { name: 'lint', rules }, extensions: [] }, results, ...run }],
});
const at = (line, text = 'Bad') => ({
  ruleId: 'r',
  message: { text },
  locations: [{ physicalLocation: { artifactLocation: { uri: 'a.js' }, region: { startLine: line } } }],
});

test('SARIF: rules by index, message templates, flows and the repository', async () => {
  const { source, findings } = await read(report('code.sarif'));
  expect(source).toBe('example-lint');
  expect(findings).toMatchObject([
    {
      key: 'repository:git.example.test/team/shop',
      title: 'Query built from input',
      message: 'The query uses req.id.',
      risk: 'HIGH',
      cvssScore: 8.8,
      cwe: [89],
      proof: expect.stringMatching(/db\.query\(base \+ id\)[^]*src\/app\.js\t3\treq\.id/),
    },
  ]);
});

test.each([
  [{ ruleId: 'r', ruleIndex: 0 }, 'First'],
  [{ ruleId: 'r', ruleIndex: 1 }, 'Second'],
  [{ ruleId: 'other', ruleIndex: 0 }, 'Other'],
  [{ ruleId: 'other/md5' }, 'Other'],
  [{ ruleId: 'r/md5', ruleIndex: 0 }, 'First'],
  [{ rule: { guid: 'g-1' } }, 'First'],
  [{ rule: { id: 'r', toolComponent: { index: 0 } } }, 'Plugin'],
  [{ rule: { index: 0, toolComponent: { guid: 'g-2' } } }, 'Plugin'],
  [{ ruleId: 'extra', ruleIndex: 1 }, 'Extra'],
  [{ ruleId: 'unlisted' }, 'Bad'],
])('SARIF: the rule of %j is %s', async (reference, title) => {
  const rule = (id, name, guid) => ({ id, name, guid });
  const tool = {
    driver: { name: 'lint', rules: [rule('r', 'First', 'g-1'), rule('r', 'Second'), rule('other', 'Other')] },
    extensions: [{ guid: 'g-2', rules: [rule('r', 'Plugin'), rule('extra', 'Extra')] }],
  };
  const { findings } = await read(sarif([{ message: { text: 'Bad' }, ...reference }], [], { tool }));
  expect(findings).toMatchObject([{ title }]);
});

test("SARIF: a run's own level for a rule beats the default, and a result's beats both", async () => {
  const rules = [{ id: 'r', defaultConfiguration: { level: 'note' } }];
  const raised = {
    ruleConfigurationOverrides: [{ descriptor: { index: 0 }, configuration: { level: 'error' } }],
  };
  const riskOf = async (result, invocations) =>
    (await read(sarif([{ ...at(1), ...result }], rules, { invocations }))).findings[0].risk;
  expect(await riskOf({}, [raised])).toBe('HIGH');
  expect(await riskOf({ level: 'warning' }, [raised])).toBe('MEDIUM');
  expect(await riskOf({ provenance: { invocationIndex: 0 } }, [{}, raised])).toBe('LOW');
  expect(await riskOf({ provenance: { invocationIndex: 1 } }, [{}, raised])).toBe('HIGH');
});

test('SARIF: an object given by index reads the same as one given in place', async () => {
  const kept = {
    logicalLocations: [{ fullyQualifiedName: 'Shop.pay' }],
    threadFlowLocations: [{ location: at(7).locations[0] }],
    webRequests: [{ method: 'POST', target: 'https://shop.example.test/pay' }],
    webResponses: [{ statusCode: 500 }],
  };
  const results = (give) => [
    {
      ...at(1),
      locations: [{ logicalLocations: [give('logicalLocations')] }],
      codeFlows: [{ threadFlows: [{ locations: [give('threadFlowLocations')] }] }],
    },
    { ...at(1), locations: [], webRequest: give('webRequests'), webResponse: give('webResponses') },
  ];
  const inPlace = results((name) => kept[name][0]);
  const byIndex = results(() => ({ index: 0 }));
  const { findings } = await read(sarif(byIndex, [], kept));
  expect(findings).toEqual((await read(sarif(inPlace))).findings);
  expect(findings.map(({ proof }) => proof).join()).toMatch(/Shop\.pay[^]*a\.js\t7[^]*POST[^]*500/);
});

test('SARIF: an empty run, a severity in words, and a result with no rule', async () => {
  expect((await read(sarif([]))).results).toEqual([]);
  const worded = await read(sarif([at(1)], [{ id: 'r', properties: { 'security-severity': 'MEDIUM' } }]));
  expect(worded.findings).toMatchObject([{ risk: 'MEDIUM', cvssScore: undefined }]);
  const bare = await read(sarif([{ message: { text: 'Key is weak' } }]));
  expect(bare).toMatchObject({ unnamed: true, findings: [{ title: 'Key is weak' }] });
});

test('SARIF: results in one file stay apart, and keep their identity when lines move', async () => {
  const before = await read(sarif([at(9, 'first'), at(20, 'second')]));
  const after = await read(sarif([at(120, 'second'), at(95, 'first')]));
  const identities = ({ findings }) => findings.map(({ dna, message }) => [dna, message]);
  expect(new Set(before.findings.map(({ dna }) => dna)).size).toBe(2);
  expect(identities(after)).toEqual(identities(before));
});

test('SARIF: an edit elsewhere in the file changes no identity', async () => {
  const dnaAt = async (scanFileHash) =>
    (await read(sarif([{ ...at(1), partialFingerprints: { lineHash: 'a1', scanFileHash } }]))).findings[0]
      .dna;
  expect(await dnaAt('b2')).toBe(await dnaAt('c3'));
});

test('SARIF: a failed run verifies nothing, and no tool can pose as Glacis', async () => {
  const failed = await read(sarif([at(1)], [], { invocations: [{ executionSuccessful: false }] }), 'shop');
  expect(failed).toMatchObject({
    results: [{ coverage: [] }],
    warnings: [expect.stringMatching(/did not finish/)],
  });
  const posing = await read(sarif([], [], { tool: { driver: { name: 'Browser' } } }));
  expect(posing.source).toBe('browser-sarif');
});

test('nmap: each host has its own ports, script output stays with its port, and only scanned ports count', async () => {
  const { results, findings } = await read(report('nmap.xml'));
  expect(results.map(({ observation }) => observation.services)).toMatchObject([
    [{ host: '192.0.2.1', port: 22, protocol: 'ssh', product: 'OpenSSH', version: '7.4' }],
    [{ host: '192.0.2.2', port: 443 }],
  ]);
  expect(findings).toMatchObject([
    { key: '192.0.2.1', place: { port: 22 }, proof: expect.not.stringMatching(/nginx|commonName/) },
    { checkId: 'nmap:CVE-2018-15919', risk: 'POTENTIALLY' },
    {
      key: '192.0.2.2',
      place: { port: 443 },
      proof: expect.stringContaining('commonName=shop.example.test\nPublic'),
    },
  ]);
  const [coverage] = results[0].coverage;
  expect(['port 443/tcp', 'port 80/tcp', 'port 22/udp'].map((area) => covers(coverage, area))).toEqual([
    true,
    false,
    false,
  ]);
});

test.each([
  ['-sV', ['nmap:open-port']],
  ['--script banner,ssl-heartbleed.nse', ['nmap:open-port', 'nmap:banner', 'nmap:ssl-heartbleed']],
  ['--script=vuln', ['nmap:open-port', 'nmap:vuln', '*']],
])('nmap: with %s, only what ran can verify', async (args, checkIds) => {
  const { results } = await read(
    report('nmap.xml')
      .toString()
      .replace(/args="[^"]*"/, `args="nmap ${args}"`),
  );
  expect(results[0].coverage.map(({ checkId }) => checkId)).toEqual(checkIds);
});

test('ZAP: JSON and XML agree, keep the attack, and map a rule to our check', async () => {
  const { findings } = await read(report('zap.json'));
  expect((await read(report('zap.xml'))).findings).toEqual(findings);
  expect(findings).toMatchObject([
    {
      key: 'intranet',
      risk: 'HIGH',
      description: expect.stringContaining('A \\<script> tag runs.'),
      proof: expect.stringMatching(
        /http:\/\/intranet\/login[^]*Parameter\tuser\nAttack\t<i>marker<\/i>[^]*user=%3Ci/,
      ),
    },
    { checkId: 'frameable-page', cwe: findCheck('frameable-page').cwe },
  ]);
  expect(findings[1].place).toEqual({ kind: 'url', url: 'http://intranet/login' });
});

test('Burp: bytes are kept, and plain text is not decoded', async () => {
  const [finding] = (await read(report('burp.xml'))).findings;
  expect(finding).toMatchObject({ confidence: 'certain', cwe: [89], place: { item: 'id parameter' } });
  expect(finding.evidence.slice(1).map(({ text }) => text)).toEqual([
    'GET /basket?id=dGVzdA== HTTP/1.1',
    'HTTP/1.1 500 Error\r\n\r\nwait\x85',
  ]);
});

test('nuclei: lines and an array agree', async () => {
  const lines = report('nuclei.jsonl').toString();
  const { findings } = await read(lines);
  expect((await read(`[${lines.trim().split('\n')}]`)).findings).toEqual(findings);
  expect(findings).toMatchObject([
    { checkId: 'nuclei:git-config', cwe: [200], proof: expect.stringContaining('[core]') },
    { checkId: 'missing-hsts', risk: 'LOW' },
    { checkId: 'expired-tls-certificate', key: 'old.example.test', place: { kind: 'origin' } },
  ]);
});

test('MobSF: one finding for each entry, and iOS binaries nested or flat', async () => {
  expect((await read(report('mobsf-android.json'))).findings).toMatchObject([
    { key: 'com.example.shop', checkId: 'debuggable-app', place: { kind: 'app' } },
    { title: 'Application vulnerable to Janus Vulnerability', risk: 'MEDIUM' },
    { title: 'MD5 is a weak hash', cwe: [327], proof: expect.stringContaining('B.java\t7') },
  ]);
  const entries = {
    'Uses malloc': { severity: 'warning', detailed_desc: 'a' },
    'Uses gets': { severity: 'high' },
  };
  for (const section of [entries, { findings: entries, summary: { high: 1 } }]) {
    const { results, findings } = await read({ bundle_id: 'test.example.shop', binary_analysis: section });
    expect(results[0].asset.kind).toBe('ios');
    expect(findings.map(({ title }) => title)).toEqual(Object.keys(entries));
  }
});

test('MobSF: one setting on several domains is one rule, and mobsfscan keeps its matches', async () => {
  const ats_analysis = ['a.test', 'b.test'].map((domain) => ({
    issue: `NSIncludesSubdomains set to TRUE for ${domain}`,
    severity: 'info',
  }));
  const [first, second] = (await read({ bundle_id: 'test.shop', ats_analysis })).findings;
  expect(second).toMatchObject({ checkId: first.checkId, title: first.title, place: { item: 'b.test' } });
  const files = [{ file_path: 'A.kt', match_lines: [4, 4], match_string: 'md5(text)' }];
  const results = { weak_hash: { files, metadata: { severity: 'ERROR', description: 'Weak hash' } } };
  expect((await read({ mobsfscan_version: '0.4.5', results })).findings).toMatchObject([
    { checkId: 'mobsfscan:weak_hash', risk: 'HIGH', proof: expect.stringContaining('A.kt\t4\tmd5(text)') },
  ]);
});

test("a file's name is no target, so the one given takes its place", async () => {
  const scanned = {
    ...JSON.parse(report('trivy.json')),
    ArtifactName: 'sbom.json',
    ArtifactType: 'cyclonedx',
  };
  expect((await read(scanned)).unnamed).toBe(true);
  expect(await read(scanned, 'shop')).toMatchObject({
    unnamed: false,
    results: [{ asset: { key: 'repository:shop' } }],
  });
});

test('Trivy: a vulnerability, a misconfiguration and a secret, which a new build of the image keeps', async () => {
  const { findings } = await read(report('trivy.json'));
  expect(findings).toMatchObject([
    { key: 'image:registry.example.test:5000/shop', risk: 'HIGH', cvssScore: undefined },
    { checkId: 'trivy:DS002' },
    { checkId: 'trivy:private-key', risk: 'CRITICAL' },
  ]);
  const rebuilt = await read(report('trivy.json').toString().replaceAll('1.4', '1.5'));
  expect(rebuilt.findings.map(({ dna }) => dna)).toEqual(findings.map(({ dna }) => dna));
});

test('Nessus: a vector with no prefix is normalised, and a clean host is still a target', async () => {
  const { results, findings } = await read(report('scan.nessus'));
  expect(findings).toMatchObject([
    { cvss: 'CVSS:3.0/AV:N/AC:L/PR:N/UI:N/S:U/C:N/I:L/A:N', place: { port: 445 } },
  ]);
  expect(covers(results[1].coverage[0], 'port 445/tcp')).toBe(true);
});

test('Nessus: its CSV, with a row for each CVE, gives the same findings on the same track', async () => {
  const [{ dna, checkId }] = (await read(report('scan.nessus'))).findings;
  const row = (cve) => `${checkId.split(':')[1]},${cve},Medium,2,192.0.2.7,tcp,445,Signing\n`;
  const table = await read(
    `Plugin ID,CVE,Risk,Severity,Host,Protocol,Port,Name\n${row('CVE-1')}${row('CVE-2')}`,
  );
  expect(table).toMatchObject({
    source: 'nessus',
    findings: [{ dna, risk: 'MEDIUM', proof: expect.stringMatching(/CVE-1[^]*CVE-2/) }],
  });
});

test('CycloneDX: JSON and XML agree, and a plain bill of materials verifies nothing', async () => {
  const { results, findings } = await read(report('cyclonedx.json'));
  expect((await read(report('cyclonedx.xml'))).results).toEqual(results);
  expect(findings).toMatchObject([
    { title: 'CVE-2099-0002 in org.example/parser', risk: 'CRITICAL', cwe: [502] },
  ]);
  const plain = await read({ ...JSON.parse(report('cyclonedx.json')), vulnerabilities: undefined });
  expect(plain.results).toMatchObject([{ coverage: [], observation: { fingerprints: { length: 2 } } }]);
});

test('Ostorlab: each finding goes to the asset that it names', async () => {
  const found = (technical_detail) => ({
    technical_detail,
    risk_rating: 'hardening',
    detail: { title: 'Weak header' },
  });
  const zip = (progress) =>
    zipOf({
      'scan.json': JSON.stringify({
        status: ['in_progress', progress].map((value) => ({ key: 'progress', value })),
      }),
      'asset.json':
        '{"type":"urls","urls":["https://shop.example.test/"]}{"type":"network","networks":["192.0.2.9/32"]}',
      'vulnerability.json': JSON.stringify([
        found('At `https://shop.example.test/a`'),
        found('On 192.0.2.9:80.'),
      ]),
    });
  expect((await read(await zip('done'))).findings).toMatchObject([
    { key: 'shop.example.test', risk: 'HARDENING' },
    { key: '192.0.2.9', proof: 'On 192.0.2.9:80.' },
  ]);
  expect((await read(await zip('stopped'))).results.flatMap(({ coverage }) => coverage)).toEqual([]);
});

test('CSV: known columns are read and the others kept, from a workbook too', async () => {
  expect((await read(report('findings.csv'))).findings).toMatchObject([
    {
      key: 'intranet',
      cvssScore: 9.8,
      history: { firstSeenTime: '2025-03-17T00:00:00.000Z' },
      proof: expect.stringContaining('Tester\tRed team'),
    },
    { key: '192.0.2.2', place: { port: 443 } },
    { risk: 'LOW' },
  ]);
  const long = 'a line\n'.repeat(30_000).trim();
  const marked = await read(
    `\ufefftitle,severity,evidence\nLong,high,"${long}"\n`,
    'android:com.example.shop',
  );
  expect(marked.findings).toMatchObject([{ key: 'com.example.shop', title: 'Long', proof: long }]);
  const sheet = await read(
    await workbook([['Test results'], ['Risk', 'Name', 'Asset'], ['Moderate', 'Weak', 'a.test']]),
  );
  expect(sheet.findings).toMatchObject([{ key: 'a.test', risk: 'MEDIUM' }]);
});

test.each(['17/03/2025', '3/17/25', '17.3.2025', '17 Mar 2025', 'March 17, 2025', '2025/03/17 08:00'])(
  'CSV: the date %s',
  async (date) => {
    const { findings } = await read(`title;severity;date\nWeak;Low;${date}\n`);
    expect(findings[0].history.firstSeenTime).toBe('2025-03-17T00:00:00.000Z');
  },
);

test('CSV: numbers and accents as other programs save them', async () => {
  const rowOf = async (row) => read(`title;severity;host;port;cwe;cvss score\n${row}\n`);
  const [plain] = (await rowOf('Clé;Low;a.test;8443;1392;5.9')).findings;
  for (const row of ['Cle\u0301;Low;a.test;8443.0;1392.0;5.90E+00', 'Clé;Low;a.test;8.443;1 392;5,9'])
    expect((await rowOf(row)).findings).toMatchObject([{ dna: plain.dna, cwe: [1392], cvssScore: 5.9 }]);
  expect(await rowOf('Clé;Low;a.test;;79,200;59')).toMatchObject({
    findings: [{ cwe: [79, 200], cvssScore: undefined }],
    warnings: [expect.stringContaining('CVSS')],
  });
});

test('DefectDojo: dates, notes and triage come along; duplicates, fixed findings and private notes do not', async () => {
  const table = await read(report('defectdojo.csv'));
  expect(table.findings).toMatchObject([
    {
      key: 'repository:Shop',
      description: 'First line\nSecond line',
      history: { notes: [{ text: 'Waiting for the next release' }] },
    },
    { title: 'Old library', history: { dismissal: { kind: 'EXCEPTION' } } },
    { key: 'shop.example.test', checkId: 'zap:10029', history: { dismissal: { kind: 'FALSE_POSITIVE' } } },
  ]);
  expect(table.skipped.map(({ reason }) => reason)).toEqual(['duplicates', 'already mitigated']);
  expect((await read(report('defectdojo.json'))).findings).toMatchObject([
    {
      place: { url: 'https://files.example.test/manuals' },
      history: {
        firstSeenTime: '2024-06-20T00:00:00.000Z',
        notes: [{ author: 'analyst', time: '2024-06-21T09:30:00.000Z' }],
        dismissal: {
          reason: expect.stringContaining('Holds only manuals.'),
          endTime: '2099-01-31T00:00:00.000Z',
        },
      },
    },
  ]);
});

test('every rule maps to a check that exists', () => {
  expect(Object.keys(SAME_FLAW).filter((id) => !findCheck(id))).toEqual([]);
});
