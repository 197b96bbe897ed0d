import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { describe, expect, test } from 'vitest';
import { readSbom } from '@/scan/sbom';
import { changedApp } from '../support/android-apps';
import { glacis, saved } from '../support/cli';
import { FIXED as IPA } from '../support/ios-apps';
import { mavenFile, mobileFixture, sbomOf, withSbom } from '../support/mobile-apps';
import { writeTemporary } from '../support/scratch';

const read = (content) => readSbom({ name: 'list', path: writeTemporary(content) });
const OKIO = 'pkg:maven/com.squareup.okio/okio-jvm@3.2.0?type=jar';

describe('reading', () => {
  const spdx3 = JSON.stringify({
    '@context': 'https://spdx.org/rdf/3.0.1/spdx-context.jsonld',
    '@graph': [
      { type: 'SpdxDocument', name: 'shop' },
      { type: 'software_Package', name: 'okio-jvm', software_packageUrl: OKIO },
      { type: 'software_Package', name: 'panier-café', software_packageVersion: '2.1.0' },
    ],
  });
  test.each([
    ...['shop.cdx.json', 'shop.cdx.xml', 'shop.spdx.json'].map((name) => [
      name,
      mobileFixture(`sboms/${name}`),
    ]),
    ['SPDX 3', spdx3],
    ["PowerShell's UTF-16", Buffer.from(`\ufeff${mobileFixture('sboms/shop.cdx.json')}`, 'utf16le')],
  ])('%s', async (_, content) => {
    expect((await read(content)).components).toEqual([
      { name: expect.stringContaining('okio-jvm'), version: '3.2.0', purl: OKIO },
      { name: 'panier-café', version: '2.1.0' },
    ]);
  });

  test("Go's own releases get the versions that its advisories use", async () => {
    const stated = ['go1.21.5', 'go1.20', 'go1.21rc2', 'go1.22.1 X:boringcrypto', 'gold'];
    const packages = stated.map((versionInfo) => ({ name: 'stdlib', versionInfo }));
    const { components } = await read(JSON.stringify({ spdxVersion: 'SPDX-2.3', packages }));
    expect(components.map(({ version }) => version).join(' ')).toBe('1.21.5 1.20.0 1.21.0-rc.2 1.22.1 gold');
  });

  test.each([
    ['', 'It is empty'],
    ['SPDXVersion: SPDX-2.3\n', 'SPDX as JSON'],
    ['{"bomFormat": "CycloneDX", "compon', 'cut short'],
    ['{"bomFormat": "CycloneDX"}', 'It lists no components'],
    ['{"bomFormat": "CycloneDX", "components": [1]}', 'damaged at components.0'],
    ['<!DOCTYPE bom [<!ENTITY a "b">]><bom/>', 'It declares entities'],
  ])('refuses %j', async (content, cause) => {
    await expect(read(content)).rejects.toThrow(new RegExp(`^Cannot read the SBOM list\\. .*${cause}`));
  });
});

test('an SBOM gives a version where the app shows none, and never hides one that it shows', async () => {
  const files = {
    ...mavenFile('com.squareup.okio:okio', 'unknown'),
    ...mavenFile('androidx.core:core', '1.9.0'),
    ...mavenFile('androidx.work:work-runtime', '2.7.0'),
  };
  const listed = [OKIO, 'pkg:maven/androidx.core/core@1.9.0', 'pkg:maven/androidx.work/work-runtime@2.9.0'];
  const { app } = await withSbom(
    undefined,
    [sbomOf(listed), sbomOf([OKIO, 'pkg:cocoapods/UXCam@3.6.0'])],
    files,
  );
  expect(app.libraries.map(({ name, version, source, tracker }) => [name, version, source, tracker])).toEqual(
    [
      ['AndroidX Core', '1.9.0', 'both', undefined],
      ['AndroidX WorkManager', '2.7.0', 'detected', undefined],
      ['AndroidX WorkManager', '2.9.0', 'sbom', undefined],
      ['Okio', '3.2.0', 'both', undefined],
      ['UXCam', '3.6.0', 'sbom', ['replay']],
    ],
  );
});

function validCycloneDx(text) {
  const library = createRequire(import.meta.url).resolve('@cyclonedx/cyclonedx-library/package.json');
  const schema = (name) =>
    JSON.parse(readFileSync(path.join(library, `../res/schema/${name}.SNAPSHOT.schema.json`), 'utf8'));
  const ajv = addFormats(new Ajv({ strict: false, formats: { 'iri-reference': true, 'idn-email': true } }));
  for (const name of ['spdx', 'jsf-0.82'])
    ajv.addSchema(schema(name), `http://cyclonedx.org/schema/${name}.SNAPSHOT.schema.json`);
  const bom = JSON.parse(text);
  ajv.validate(schema('bom-1.6'), bom);
  expect(ajv.errors).toBeNull();
  return bom;
}

describe('the command', () => {
  test('writes valid CycloneDX 1.6 with an SBOM merged in, and reads it back', async () => {
    const apk = saved('parts.apk', await changedApp(mavenFile('androidx.core:core', '1.9.0')));
    const sbom = saved('shop.spdx.json', mobileFixture('sboms/shop.spdx.json'));
    const { stdout } = await glacis(
      'scan',
      apk,
      '--profile',
      'full',
      '--sbom',
      sbom,
      '--format',
      'cyclonedx',
    );
    expect(validCycloneDx(stdout)).toMatchObject({
      metadata: { component: { name: 'com.example.shop' } },
      components: [
        {
          group: 'androidx.core',
          name: 'core',
          version: '1.9.0',
          purl: 'pkg:maven/androidx.core/core@1.9.0',
        },
        { name: 'okio-jvm', purl: OKIO },
        { name: 'panier-café' },
      ],
    });
    expect((await read(stdout)).components).toHaveLength(3);
  });

  test.each([
    [[IPA, '--sbom', 'absent.json'], 'There is no --sbom file at absent.json.'],
    [[IPA, '--sbom', IPA], 'Cannot read the SBOM shop-fixed.ipa.'],
    [[IPA, '--mapping', IPA], '--mapping is for Android apps.'],
    [['http://127.0.0.1:1', '--format', 'cyclonedx'], '--format cyclonedx is for app scans.'],
  ])('refuses %j', async (flags, cause) => {
    expect(await glacis('scan', ...flags)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });
});
