import { readdirSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { appAsset, hostAsset, nodeAsset } from '@/domain/asset';
import { CONFIDENCES } from '@/domain/finding';
import { evidenceText } from '@/domain/evidence-text';
import { RISK_RATINGS } from '@/domain/risk';
import { identify } from '@/scan/identity';
import { readReport } from '@/scan/import/read-report';
import { buildReport } from '@/scan/report/json';
import { REPORT_WRITERS } from '@/scan/report/writers';
import { glacis, saved } from '../../support/cli';
import { report, REPORTS, withFile } from '../../support/reports';

const SCAN = { title: 'Shop', profile: 'Import', source: 'glacis', branch: '', observedTime: '' };
const read = (content) => withFile(content, readReport);
const writtenAndRead = async (format, results, scan) =>
  read(await REPORT_WRITERS[format](buildReport('import', results, { ...SCAN, ...scan })));

/** What every format keeps. */
const gist = (results) =>
  Object.fromEntries(
    results.flatMap(({ asset, findings }) =>
      findings.map(({ dna, checkId, title, risk, confidence, cwe, message, evidence }) => {
        const proof = evidence.map(evidenceText).join('\n\n');
        return [dna, { asset, checkId, title, risk, confidence, cwe, message, proof }];
      }),
    ),
  );

test('the command writes our report, and tells what it read', async () => {
  const { status, stdout, stderr } = await glacis('convert', path.join(REPORTS, 'defectdojo.csv'));
  expect(status).toBe(0);
  expect(stderr).toMatch(/3 findings on 2 assets \(DefectDojo\)[^]*duplicates: 1/);
  const converted = JSON.parse(stdout);
  expect(converted).toMatchObject({ schemaVersion: 1, target: { kind: 'import' }, riskRating: 'HIGH' });
  const histories = ({ results }) =>
    new Map(results.flatMap(({ findings }) => findings.map(({ dna, history }) => [dna, history])));
  const original = histories(await read(report('defectdojo.csv')));
  for (const history of original.values()) if (history.notes.length === 0) delete history.notes;
  expect(histories(await read(stdout))).toEqual(original);
});

test('the command writes SARIF, under the target that it is given', async () => {
  const file = saved('list.txt', 'title,severity\nWeak key,High\n');
  const { stdout } = await glacis('convert', file, '--format', 'SARIF', '--target', 'shop.test');
  expect(JSON.parse(stdout).runs[0].results).toMatchObject([
    { level: 'error', properties: { asset: 'shop.test' } },
  ]);
});

test.each([
  ['missing.json', /cannot be read.*no such file/],
  ['.', /cannot be read/],
  [saved('cut.xml', report('nmap.xml').subarray(0, 600)), /cut short/],
  [saved('other.json', '{"name":"shop"}'), /no report that Glacis knows/],
])('the command refuses %s', async (file, message) => {
  expect(await glacis('convert', file)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test.each(readdirSync(REPORTS))('%s survives each of our exports', async (name) => {
  const { source, results } = await read(report(name));
  const [json, sarif, csv] = await Promise.all(
    ['json', 'sarif', 'csv'].map((format) => writtenAndRead(format, results, { source })),
  );
  for (const back of [json, sarif, csv]) {
    expect(back.source).toBe(source);
    expect(gist(back.results)).toEqual(gist(results));
  }
  const examined = (list) => list.map(({ findings, ...part }) => part);
  for (const back of [json, sarif]) expect(examined(back.results)).toEqual(examined(results));
  expect(csv.results.flatMap(({ coverage }) => coverage)).toEqual([]);
});

test('any scan of ours imports back, on a track of its own and with its triage', async () => {
  const words = fc.string({ unit: 'grapheme', minLength: 1 }).map((text) => `=${text.replace(/\s/g, '')}`);
  const item = fc.option(words, { nil: undefined });
  const finding = fc.record({
    checkId: fc.constantFrom('debuggable-app', 'missing-hsts', 'other:1'),
    title: words,
    message: words,
    risk: fc.constantFrom(...RISK_RATINGS),
    confidence: fc.constantFrom(...CONFIDENCES),
    cwe: fc.subarray([79, 89]),
    place: fc.oneof(
      fc.record({ kind: fc.constant('app'), item }),
      fc.record({ kind: fc.constant('code'), className: words, method: item }),
      fc.record({ kind: fc.constant('url'), url: fc.webUrl({ withQueryParameters: true }), item }),
      fc.record({ kind: fc.constant('port'), port: fc.nat(65_535), transport: fc.constant('udp') }),
    ),
    evidence: fc.array(words.map((text) => ({ kind: 'excerpt', path: 'a', language: 'xml', text }))),
    status: fc.constantFrom('OPEN', 'EXCEPTION', 'FALSE_POSITIVE'),
    dismissalReason: words,
  });
  const assets = [appAsset('ios', 'a.B'), hostAsset('10.0.0.5', 'office'), nodeAsset('image', 'a/b')];
  const formats = fc.constantFrom('json', 'sarif', 'csv');
  await fc.assert(
    fc.asyncProperty(formats, fc.constantFrom(...assets), finding, async (format, asset, one) => {
      const results = [
        { asset, observation: { live: true }, coverage: [], findings: [identify(asset, one)] },
      ];
      const back = await writtenAndRead(format, results, { branch: 'next' });
      expect(back).toMatchObject({ source: 'glacis-export', branch: format === 'csv' ? '' : 'next' });
      expect(gist(back.results)).toEqual(gist(results));
      const [{ history, evidence }] = back.results[0].findings;
      expect(history?.dismissal).toEqual(
        one.status === 'OPEN' ? undefined : { kind: one.status, reason: one.dismissalReason },
      );
      if (format === 'json') expect(evidence).toEqual(one.evidence);
    }),
  );
});
