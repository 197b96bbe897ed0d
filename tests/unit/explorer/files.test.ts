import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fileCalls } from '@/explore/files/calls';
import { safePath } from '@/explore/files/download';
import { ProtoTable } from '@/formats/android/proto-table';
import { heldPlaces } from '@/explore/held-places';
import { ResourceTable } from '@/formats/android/resource-table';
import { spelled, VALUE_TYPES } from '@/formats/android/readable-values';
import { hermesFunctions } from '@/formats/hermes';
import { changedApp, scanApk, VULNERABLE } from '../../support/android-apps';
import { binaryXml, element } from '../../support/android-resources';
import { expectOnlyFormatErrors } from '../../support/damage';
import { FIXED as IPA } from '../../support/ios-apps';
import { elfFixture } from '../../support/native-apps';
import { openForTest } from '../../support/open-app';
import { scratchPath } from '../../support/scratch';
import { readZip } from '../../support/zip';

const BUNDLE = VULNERABLE.replace(/apk$/, 'aab');
const hermes = (version) =>
  readFileSync(new URL(`../../fixtures/mobile/shop-${version}.hbc`, import.meta.url));

async function viewOf(path, content, request = {}) {
  return fileCalls.fileView(await openForTest(await changedApp({ [path]: content })), { path, ...request });
}

describe.each([
  [VULNERABLE, 'resources.arsc'],
  [BUNDLE, 'resources.pb'],
])('in %#, an APK or a bundle,', (file, table) => {
  test('the manifest names its resources, and the table gives their values', async () => {
    const app = await openForTest(file);
    const manifest = await fileCalls.fileView(app, { path: 'AndroidManifest.xml' });
    expect(manifest.listing.text).toMatch(/^ +android:label="@string\/app_name"$/m);
    const { parts, listing } = await fileCalls.fileView(app, { path: table });
    expect(listing.text).toContain('<string name="app_name">Example Shop</string>');
    expect(parts).toEqual(expect.arrayContaining(['values/strings.xml', 'values-anydpi-v26/mipmaps.xml']));
    await expect(fileCalls.fileView(app, { path: table, part: 'other' })).rejects.toThrow('has no part');
  });
});

test.each([
  ['dimension', 0x1001, '16dp'],
  ['dimension', 0xfffffe02, '-2sp'],
  ['fraction', 0x40000030, '50%'],
  ['float', 0x3fc00000, '1.5'],
  ['rgb8', 0xff102030, '#ff102030'],
])('a %s of %i reads %s', (type, data, text) => {
  expect(spelled(VALUE_TYPES[type], data)).toBe(text);
});

test('text in compiled XML cannot pass for markup', async () => {
  const { listing } = await viewOf(
    'res/a.xml',
    binaryXml(element('a', { b: '"/>\n<c' }), { framework: false }),
  );
  expect(listing.text).toBe('<a b="&quot;/&gt;&#10;&lt;c" />\n');
});

test('a binary property list reads as JSON', async () => {
  const { kind, listing } = await fileCalls.fileView(await openForTest(IPA, 'ios'), { path: 'Info.plist' });
  expect([kind, JSON.parse(listing.text).CFBundleIdentifier]).toEqual(['plist', 'com.example.shop']);
});

test('a script is formatted, unless it is asked for as stored', async () => {
  expect((await viewOf('assets/a.js', 'if(a){b()}')).listing.text).toBe('if (a) {\n  b()\n}');
  expect((await viewOf('assets/a.js', 'if(a){b()}', { raw: true })).listing.text).toBe('if(a){b()}');
});

test.each([84, 96, 98, 99])('Hermes %i gives its strings and functions', async (version) => {
  const text = async (part) => (await viewOf('assets/index.bundle', hermes(version), { part })).listing.text;
  expect(await text('strings')).toContain('\n"https://hermes.shop.example.com/v1/orders"\n');
  expect(await text('functions')).toContain('function total(a0); // #1: 25 bytes at 0x319');
});

test('a masked secret is found at its line, its instruction or its bytes, and not where only its start is', async () => {
  const { 'classes.dex': first, 'classes2.dex': second } = await readZip(VULNERABLE);
  const key = ['sk', 'live', '4Qm7Zt2Lw9Xc5Vb8Nr3Kd6Hh'].join('_');
  const files = {
    'classes.dex': first,
    'classes2.dex': second,
    'lib/arm64-v8a/libweak.so': elfFixture('weak-arm64.so'),
    'assets/keys.txt': `prefix sk_live_\nkey ${key}\nhttp://a.example.com.au\nhttp://a.example.com`,
    'assets/Shop.dll': Buffer.from(`sk_live_\0${key}`, 'utf16le'),
  };
  const app = await openForTest(await changedApp(files));
  const find = async (path, shown) => (await heldPlaces(app, [{ path, shown }]))[0];
  expect(await find('assets/keys.txt', 'sk_live_********')).toEqual([{ line: 2 }]);
  expect(await find('assets/keys.txt', 'http://a.example.com')).toEqual([{ line: 4 }]);
  expect(await find('assets/Shop.dll', 'sk_live_********')).toEqual([{ offset: 18 }]);
  expect(await find('classes2.dex', 'AKIAMADE********')).toMatchObject([
    { location: { symbol: 'Lcom/example/shop/Uploads;->accessKey()Ljava/lang/String;', address: 0 } },
  ]);
  expect(await find('lib/arm64-v8a/libweak.so', 'sk_live_********')).toMatchObject([
    { location: { cpu: 'arm64', symbol: '0x9b0', address: 0x9b4 } },
  ]);
  expect(await find('assets/gone.txt', 'sk_live_********')).toEqual([]);
});

test('a file is known by its content', async () => {
  const { 'classes.dex': dex } = await readZip(VULNERABLE);
  const kindOf = async (content) => (await viewOf('assets/a.png', content)).kind;
  expect(await kindOf(dex)).toBe('dex');
  expect(await kindOf('<html><script>1</script>')).toBe('text');
  expect(await kindOf(Buffer.from('GIF89a\x01\0\x01\0\0\0\0;', 'latin1'))).toBe('image');
  expect(await kindOf(Buffer.from('cafebabe00000034', 'hex'))).toBe('binary');
});

test('a huge file is cut, and a damaged one says why it is not decoded', async () => {
  const { listing } = await viewOf('assets/a.txt', Buffer.alloc(5 * 1024 ** 2, 'a\n'));
  expect([listing.text.length, listing.notes]).toEqual([
    4 * 1024 ** 2,
    [expect.stringContaining('first 4 MB')],
  ]);
  expect(await viewOf('res/a.xml', binaryXml(element('a')).subarray(0, 40))).toEqual({
    kind: 'binary',
    notes: [expect.stringContaining('is damaged')],
  });
});

test("the manifest's findings are at their lines", async () => {
  const app = await openForTest(VULNERABLE);
  const lines = (await fileCalls.fileView(app, { path: 'AndroidManifest.xml' })).listing.text.split('\n');
  const { findings } = await scanApk(VULNERABLE);
  const excerpts = findings
    .map(({ evidence }) => evidence[0])
    .filter((one) => one?.path === 'AndroidManifest.xml');
  const found = await fileCalls.excerptLines(app, excerpts);
  expect(found).not.toContain(undefined);
  const debuggable = findings.find(({ checkId }) => checkId === 'debuggable-app').evidence[0];
  expect(lines[found[excerpts.indexOf(debuggable)] - 1]).toContain('android:debuggable="true"');
});

test.each([
  ['../../etc/passwd', '_/_/etc/passwd'],
  ['/a//b', 'a/b'],
  ['C:\\a\\.. \\b', 'C_/a/_/b'],
])('%s cannot leave the folder of a zip', (path, safe) => {
  expect(safePath(path)).toBe(safe);
});

test('a zip holds a folder, and not its neighbour of a longer name', async () => {
  const app = await openForTest(await changedApp({ 'web/a': 'one', 'web/b/c': 'two', 'website/d': '' }));
  const target = scratchPath('files.zip');
  await fileCalls.saveZip(app, { paths: ['web'], target });
  expect(await readZip(target)).toEqual({ 'web/a': Buffer.from('one'), 'web/b/c': Buffer.from('two') });
});

test('a zip leaves out a damaged file, and says so', async () => {
  const bytes = await changedApp({ 'web/a': 'one', 'web/broken': 'two', 'web/c': 'three' });
  // Its data follows its name. No block of Deflate starts with these bits.
  bytes[bytes.indexOf('web/broken') + 'web/broken'.length] = 0xff;
  const target = scratchPath('files.zip');
  await fileCalls.saveZip(await openForTest(bytes), { paths: ['web'], target });
  const { 'glacis-left-out.txt': note, ...rest } = await readZip(target);
  expect(rest).toEqual({ 'web/a': Buffer.from('one'), 'web/c': Buffer.from('three') });
  expect(String(note)).toMatch(/^web\/broken in .* is damaged/);
});

test('damaged tables and bundles are listed or refused', async () => {
  expectOnlyFormatErrors((await readZip(VULNERABLE))['resources.arsc'], (bytes) => [
    ...new ResourceTable(bytes).list(),
  ]);
  expectOnlyFormatErrors((await readZip(BUNDLE))['base/resources.pb'], (bytes) => [
    ...new ProtoTable(bytes).list(),
  ]);
  expectOnlyFormatErrors(hermes(99), (bytes) => [...hermesFunctions(bytes)]);
});
