import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Refusal } from '@/domain/errors';
import { placeKey } from '@/domain/place';
import { ProtoTable } from '@/formats/android/proto-table';
import { parseProtoXml } from '@/formats/android/proto-xml';
import { ARCHIVE_LIMITS, openArchive } from '@/gather/archive';
import { resolveTarget } from '@/scan/target';
import { FIXED, scanApk, VULNERABLE } from '../support/android-apps';
import { binaryXml, element } from '../support/android-resources';
import { expectOnlyFormatErrors } from '../support/damage';
import { readZip, writeTemporary, zipOf } from '../support/zip';

const BUNDLE = VULNERABLE.replace(/apk$/, 'aab');
const SET = VULNERABLE.replace(/apk$/, 'xapk');
const [bundle, set, whole] = [await readZip(BUNDLE), await readZip(SET), await scanApk(VULNERABLE)];
const base = set['com.example.shop.apk'];

const identities = ({ findings }) => findings.map(({ checkId, place }) => `${checkId} ${placeKey(place)}`);
const only = (list, others) => list.filter((one) => !others.includes(one));
const outcomeOf = ({ coverage }, id) => coverage.find(({ checkId }) => checkId === id).outcome;
const splitOf = (attributes, files = {}) =>
  zipOf({
    'AndroidManifest.xml': binaryXml(element('manifest', { package: 'com.example.shop', ...attributes })),
    ...files,
  });

test.each([
  ['a split set', SET, []],
  ['a bundle', BUNDLE, ['debug-certificate', 'v1-only-signature']],
])('%s is the same app as its APK, with its feature module', async (_kind, file, aboutSigning) => {
  expect((await resolveTarget(file)).kind).toBe('android');
  const scan = await scanApk(file);
  const { components, ...rest } = whole.app;
  expect(scan.app).toEqual({
    ...rest,
    components: [...components, { kind: 'service', name: 'com.example.shop.PointsService', exported: true }],
  });
  expect(only(identities(scan), identities(whole))).toEqual([expect.stringContaining('PointsService')]);
  expect(
    only(identities(whole), identities(scan))
      .map((one) => one.split(' ')[0])
      .sort(),
  ).toEqual(aboutSigning);
  expect(scan.coverage.filter(({ outcome }) => outcome === 'not_run')).toEqual([]);
});

describe('a bundle', () => {
  test('has its key judged, but not its signature scheme', async () => {
    const scan = await scanApk(BUNDLE);
    expect(outcomeOf(scan, 'debug-certificate')).toBe('passed');
    expect(outcomeOf(scan, 'v1-only-signature')).toBe('not_applicable');
  });

  test('with a damaged table gives what else it holds, and verifies nothing that needs resources', async () => {
    const scan = await scanApk(await zipOf({ ...bundle, 'base/resources.pb': 'not a table' }));
    expect(outcomeOf(scan, 'dex-secret')).toBe('found');
    expect(scan.coverage.find(({ checkId }) => checkId === 'cleartext-domain')).toMatchObject({
      outcome: 'not_run',
      reason: expect.stringContaining('resources.pb in shop.apk is damaged'),
    });
  });

  test('keeps its real manifest when root holds another', async () => {
    const scan = await scanApk(await zipOf({ ...bundle, 'base/root/AndroidManifest.xml': 'x' }));
    expect(scan.app.id).toBe('com.example.shop');
  });

  test('with damaged XML or resources gives only format errors', () => {
    expectOnlyFormatErrors(bundle['base/manifest/AndroidManifest.xml'], parseProtoXml);
    expectOnlyFormatErrors(bundle['base/resources.pb'], (bytes) => {
      const table = new ProtoTable(bytes);
      table.namesOf(new Set(table.texts()));
      for (let type = 1; type < 5; type++) table.resolve(0x7f000000 + type * 0x10000);
    });
  });

  test('with endless nesting is refused', () => {
    const field = (tag, body) =>
      Buffer.concat([Buffer.from([tag, (body.length & 127) | 128, body.length >> 7]), body]);
    let node = Buffer.alloc(0);
    for (let depth = 0; depth < 2000; depth++) node = field(0x0a, field(0x2a, node));
    expect(() => parseProtoXml(node)).toThrow('nests too deeply');
  });
});

describe('a split set', () => {
  test('has the libraries of its ABI splits', async () => {
    const arm = await splitOf({ split: 'config.arm64_v8a' }, { 'lib/arm64-v8a/libflutter.so': 'x' });
    const scan = await scanApk(await zipOf({ ...set, 'config.arm64_v8a.apk': arm }));
    expect(scan.app.frameworks).toEqual(['flutter']);
  });

  test.each([
    [
      "bundletool's, which repeats the app",
      {
        'toc.pb': '',
        'instant/instant-base-master.apk': 'x',
        'standalones/standalone-hdpi.apk': 'x',
        'splits/base-master_2.apk': base,
        'splits/base-master.apk': base,
        'splits/base-xxhdpi.apk': set['config.xxhdpi.apk'],
        'splits/loyalty-master.apk': set['loyalty.apk'],
      },
    ],
    [
      'a folder zipped on a Mac',
      Object.fromEntries(
        Object.entries(set).flatMap(([name, bytes]) => [
          [`My app/${name.toUpperCase()}`, bytes],
          [`__MACOSX/My app/._${name}`, 'x'],
        ]),
      ),
    ],
  ])('may be %s', async (_kind, files) => {
    expect((await scanApk(await zipOf(files))).app).toEqual((await scanApk(SET)).app);
  });

  test('may be one zipped APK', async () => {
    expect((await scanApk(await zipOf({ 'app.apk': readFileSync(VULNERABLE) }))).app).toEqual(whole.app);
  });

  test.each([
    ['no base', async () => ({ 'loyalty.apk': set['loyalty.apk'] }), 'but not its base APK'],
    [
      'two apps',
      async () => ({ ...set, 'z.apk': await splitOf({ package: 'com.example.other' }) }),
      'more than one app',
    ],
    ['two builds', async () => ({ ...set, 'z.apk': readFileSync(FIXED) }), 'more than one build'],
    ['a broken split', async () => ({ ...set, 'z.apk': 'PK' }), 'z.apk in shop.apk is truncated'],
    ['a set inside', async () => ({ 'z.apk': readFileSync(SET) }), 'holds no AndroidManifest.xml'],
  ])('with %s is refused', async (_kind, files, cause) => {
    const scan = scanApk(await zipOf(await files()));
    await expect(scan).rejects.toThrow(Refusal);
    await expect(scan).rejects.toThrow(cause);
  });

  test('and its APKs share one limit of size', async () => {
    const inner = await zipOf({ big: Buffer.alloc(600_000) });
    const path = writeTemporary(await zipOf({ 'a.apk': inner, 'b.apk': inner }));
    const archive = await openArchive({ path, name: 'set' }, { ...ARCHIVE_LIMITS, totalBytes: 1024 ** 2 });
    await archive.openInner('a.apk');
    await expect(archive.openInner('b.apk')).rejects.toThrow('expands past the limit of 1 MB');
    archive.close();
  });
});
