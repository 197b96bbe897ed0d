import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FIXED as FIXED_APK } from '../support/android-apps';
import { iosAppChecks } from '@/checks/ios-app-checks';
import { glacis, saved } from '../support/cli';
import { scratchPath } from '../support/scratch';
import { changedApp, FIXED, VULNERABLE, writeZip } from '../support/ios-apps';

const ipa = readFileSync(VULNERABLE);

function declaringHugeFile(zip) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(4e9, bytes.indexOf('PK\x01\x02') + 24);
  return bytes;
}

test('--help lists the commands, and the options of one', async () => {
  expect(await glacis('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^ +scan /m) });
  expect((await glacis('help', 'scan')).stdout).toContain('--fail-on <risk>');
});

test('writes the JSON report, knowing an IPA by its content', async () => {
  const { status, stdout, stderr } = await glacis('scan', saved('misnamed.apk', ipa), '--format', 'json');
  const report = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(stderr).toContain('0% Opening the archive');
  expect(report).toMatchObject({
    schemaVersion: 1,
    target: { kind: 'ios', key: 'com.example.shop' },
    riskRating: 'HIGH',
    app: { id: 'com.example.shop', version: '1.0', binaries: [{ path: 'Shop', cpu: 'arm64', pie: true }] },
    services: [],
  });
  expect(report.app).not.toHaveProperty('icon');
  expect(report.findings.find(({ checkId }) => checkId === 'debugger-entitlement')).toEqual({
    asset: { kind: 'ios', key: 'com.example.shop', zone: 'public' },
    checkId: 'debugger-entitlement',
    dna: expect.stringMatching(/^1-[\da-f]{32}$/),
    title: 'A debugger may attach to the app',
    risk: 'HIGH',
    confidence: 'certain',
    cwe: [489],
    message: expect.any(String),
    location: { kind: 'file', path: 'Shop' },
    evidence: [expect.objectContaining({ kind: 'excerpt' })],
  });
  expect(report.coverage).toHaveLength(iosAppChecks.length);
  expect(report.coverage).toContainEqual({ checkId: 'macho-without-pie', outcome: 'passed' });
});

test('--fail-on exits with 1 at or above its rating, and the report is still written', async () => {
  const failed = await glacis('scan', VULNERABLE, '--fail-on', 'high', '--output', 'report.txt');
  expect(failed).toMatchObject({ status: 1, stdout: '' });
  expect(readFileSync(scratchPath('report.txt'), 'utf8')).toMatch(/^HIGH +debugger-entitlement /m);
  expect((await glacis('scan', VULNERABLE, '--fail-on', 'CRITICAL')).status).toBe(0);
  expect((await glacis('scan', FIXED, '--fail-on', 'INFO')).status).toBe(0);
});

test('a table in a file named for another format is pointed out', async () => {
  const { status, stderr } = await glacis('scan', FIXED, '--output', 'report.PDF');
  expect(status).toBe(0);
  expect(stderr).toContain('report.PDF holds a plain table. For what its name says, add --format pdf.');
});

test('the table shows the checks that did not run', async () => {
  const { stdout, stderr } = await glacis(
    'scan',
    await changedApp({ files: { 'embedded.mobileprovision': 'text' } }),
  );
  expect(stdout).toMatch(/Did not run:\n +development-provisioning +embedded.mobileprovision cannot be read/);
  expect(stderr).toContain(`3 of ${iosAppChecks.length} checks did not run.`);
});

test('the checks that a Fast Scan leaves out take one line, and are no warning', async () => {
  const { stdout, stderr } = await glacis('scan', FIXED_APK);
  expect(stdout).toMatch(/Did not run:\n +\d+ checks +A Fast Scan does not follow data flow.*\n\n/);
  expect(stderr).not.toContain('did not run');
});

test('text from the target cannot steer the terminal', async () => {
  const hostile = 'a\x1b[2J\x9b1m\r\nHIGH\u202e';
  const app = await changedApp({
    info: { CFBundleShortVersionString: hostile, CFBundleURLTypes: [{ CFBundleURLSchemes: [hostile] }] },
    files: { [`${hostile}.dylib`]: 'text' },
  });
  const [table, json] = await Promise.all([glacis('scan', app), glacis('scan', app, '--format', 'json')]);
  for (const text of [table.stdout, table.stderr, json.stdout]) {
    expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
    expect(text).not.toMatch(/^HIGH/m);
  }
  expect(table.stdout).toContain('a\\u001b[2J');
  expect(JSON.parse(json.stdout).app.version).toBe(hostile);
});

test.each([
  ['a text file named .apk', [saved('notes.apk', 'hello')], 'notes.apk is not a zip archive'],
  ['an empty file', [saved('empty.ipa', '')], 'empty.ipa is empty'],
  ['a truncated archive', [saved('cut.ipa', ipa.subarray(0, 3000))], 'cut.ipa is truncated'],
  ['expansion past the limit', [saved('huge.ipa', declaringHugeFile(ipa))], 'past the limit of 2 GB'],
  ['a zip that is no app', [await writeZip({ 'a.txt': 'a' })], 'neither an APK nor an IPA'],
  ['a broken bundle', [await writeZip({ 'base/manifest/AndroidManifest.xml': '' })], 'no complete element'],
  ['a missing file', ['missing.apk'], 'There is no file at missing.apk'],
  ['a folder', ['.'], 'is not a file'],
  ['too wide a range', ['2001:db8::/64'], 'limit of 65,536 addresses'],
  ['a list of ports', [FIXED, '--ports', '22'], 'network scans'],
  ['another scheme', ['ftp://127.0.0.1/'], 'must start with http'],
  ['the surface profile', [FIXED, '--profile', 'surface'], 'This version offers: fast'],
  ['another format', [FIXED, '--format', 'docx'], 'This version offers: table, json'],
  ['an unknown rating', [FIXED, '--fail-on', 'bad'], 'CRITICAL, HIGH'],
  ['a negative rate', [FIXED, '--rate=-1'], 'Give a number'],
  ['a --ca file without a certificate', [FIXED, '--ca', 'notes.apk'], 'holds no PEM certificate'],
  ['output into a missing folder', [FIXED, '--output', 'missing/report.txt'], 'there is no folder missing'],
  ['output onto the app', [saved('own.ipa', ipa), '--output', './own.ipa'], 'names the app itself'],
  ['no target', [], "missing required argument 'target'"],
])('refuses %s with status 2', async (_, flags, cause) => {
  const { status, stdout, stderr } = await glacis('scan', ...flags);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});
