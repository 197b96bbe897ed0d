import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { androidChecks } from '@/checks/android-checks';
import { judge } from '@/checks/judge';
import { describePlace } from '@/domain/place';
import { gatherAndroid } from '@/gather/android/gather';
import { binaryXml, element } from './android-resources';
import { readZip, writeTemporary, zipOf } from './zip';

export const apkPath = (name) => fileURLToPath(new URL(`../fixtures/android/${name}.apk`, import.meta.url));
export const VULNERABLE = apkPath('shop-vulnerable');
export const FIXED = apkPath('shop-fixed');
export const INDIRECT = apkPath('indirect');
export const LEGACY = apkPath('legacy');
export const PREVIEW = apkPath('preview');

/** An unsigned APK with no code. */
function buildApp({ min = 26, target = 35, permissions = ['android.permission.INTERNET'], ...parts }) {
  const manifest = element(
    'manifest',
    { package: 'com.example.shop', ...parts.manifest },
    element('uses-sdk', { minSdkVersion: min, targetSdkVersion: target }),
    ...permissions.map((name) => element('uses-permission', { name })),
    ...(parts.declarations ?? []),
    element('application', { hasCode: false, ...parts.application }, ...(parts.components ?? [])),
  );
  return zipOf({ 'AndroidManifest.xml': binaryXml(manifest), ...parts.files });
}

/** The bytes of the fixed app with some files replaced. An undefined file is left out. */
export const changedApp = async (files) => zipOf({ ...(await readZip(FIXED)), ...files });

/** `app` is the path of an APK, its bytes, or the parts from which to build one. */
export async function scanApk(app, checks = androidChecks) {
  const path =
    typeof app === 'string' ? app : writeTemporary(Buffer.isBuffer(app) ? app : await buildApp(app));
  const { subjects, observation, close } = await gatherAndroid({ path, name: 'shop.apk' }, () => undefined);
  return { app: observation.app, ...(await judge(checks, subjects).finally(close)) };
}

export async function runCheck(check, app) {
  const { findings, coverage } = await scanApk(app, [check]);
  return { ...coverage[0], findings, places: findings.map(({ place }) => describePlace(place)) };
}

export function judgeSigner(check, fields) {
  const certificate = { subject: 'CN=Release', sha256: '00', ...fields };
  return check.judge({ signing: { schemes: ['v2'], signers: [{ certificate, schemes: ['v2'] }] } });
}

export const intentFilter = (name) => element('intent-filter', {}, element('action', { name }));

const named = (tag, name) => element(tag, { name });

export const LAUNCHER = element(
  'intent-filter',
  {},
  named('action', 'android.intent.action.MAIN'),
  named('category', 'android.intent.category.LAUNCHER'),
);

/** An app with an activity that links open. Each item of `data` is a `<data>` element. */
export function withLink(...data) {
  const filter = element(
    'intent-filter',
    {},
    named('action', 'android.intent.action.VIEW'),
    named('category', 'android.intent.category.BROWSABLE'),
    ...data.map((one) => element('data', one)),
  );
  return { components: [element('activity', { name: '.Links', exported: true }, filter)] };
}

export const outcomeOf = async (check, app) => (await runCheck(check, app)).outcome;
export const placesOf = async (check, app) => (await runCheck(check, app)).places;

/** The rows of the table that is the evidence of the first finding. */
export const rowsOf = async (check, app) => (await runCheck(check, app)).findings[0]?.evidence[0].rows;

export const androidFixture = (name) => readFileSync(new URL(`../fixtures/android/${name}`, import.meta.url));

export const xmlFile = (root) => ({ 'res/a.xml': binaryXml(root, { framework: false }) });

export const withConfig = (rules, application = {}) => ({
  application: { networkSecurityConfig: 'res/a.xml', ...application },
  files: xmlFile(element('network-security-config', {}, ...rules)),
});

export function withSharedPath(kind, path) {
  const paths = element('meta-data', { name: 'android.support.FILE_PROVIDER_PATHS', resource: 'res/a.xml' });
  return {
    components: [element('provider', { name: '.Files' }, paths)],
    files: xmlFile(element('paths', {}, element(kind, { name: 'shared', path }))),
  };
}

/** The fixed app, with a list of files which declares that the first one expands to 3 GB. */
function oversized() {
  const bytes = readFileSync(FIXED);
  const directory = bytes.readUInt32LE(bytes.length - 6);
  bytes.writeUInt32LE(3 * 1024 ** 3, directory + 24);
  return bytes;
}

/** The fixed app, signature and all, with the start of one packed file overwritten. */
export function withDamagedFile(path) {
  const bytes = readFileSync(FIXED);
  const name = bytes.indexOf(path);
  const data = name + path.length + bytes.readUInt16LE(name - 2);
  return bytes.fill(0xff, data, data + 8);
}

/** Files that no scan can use, each with the cause that its message must name. */
export const BAD_APKS = [
  ['a text file', () => Buffer.from('Release notes\n'), 'shop.apk is not a zip archive'],
  ['a truncated archive', () => readFileSync(FIXED).subarray(0, 9000), 'shop.apk is truncated'],
  ['an archive past the limit', oversized, 'expands to 3 GB, past the limit of 2 GB'],
  [
    'a manifest that is not compiled',
    () => changedApp({ 'AndroidManifest.xml': '<manifest package="com.example.shop" />' }),
    'AndroidManifest.xml in shop.apk is damaged',
  ],
  [
    'a zip with no manifest',
    () => changedApp({ 'AndroidManifest.xml': undefined }),
    'holds no AndroidManifest.xml',
  ],
  ['one split of the app', () => buildApp({ manifest: { split: 'config.en' } }), 'Scan the base APK'],
];

export const pinnedDomain = (pins, ...more) =>
  element(
    'domain-config',
    {},
    element('domain', {}, 'api.example.com'),
    element('pin-set', {}, ...pins.map((pin) => element('pin', { digest: 'SHA-256' }, pin))),
    ...more,
  );

export const trustAnchors = (attributes) => element('trust-anchors', {}, element('certificates', attributes));
