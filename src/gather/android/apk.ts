import { messageOf, Refusal } from '@/domain/errors';
import { buildManifest, MANIFEST_PATH, type AndroidManifest } from '@/facts/android-manifest';
import type { XmlElement, XmlFile } from '@/facts/android-xml';
import { parseBinaryXml, type BinaryElement } from '@/formats/android/binary-xml';
import { ResourceTable } from '@/formats/android/resource-table';
import type { Value } from '@/formats/android/value';
import { FormatError } from '@/formats/byte-reader';
import type { Archive } from '../archive';

export const RESOURCES_PATH = 'resources.arsc';

const MAX_XML_MEGABYTES = 16;
const MAX_PART_MEGABYTES = 256;

/** The names of the numbers in which the manifest stores some attributes. */
const ENUMERATIONS: Record<string, string[] | undefined> = {
  'android:launchMode': ['standard', 'singleTop', 'singleTask', 'singleInstance', 'singleInstancePerTask'],
  'android:protectionLevel': ['normal', 'dangerous', 'signature', 'signatureOrSystem', 'internal'],
};

export interface Apk {
  archive: Archive;
  manifest: AndroidManifest;
  /** The manifest before its references were resolved. */
  rawManifest: BinaryElement;
  resources?: ResourceTable;
  /** Why the resource table, though present, cannot be read. */
  resourceDamage?: string;
}

/** Reads and parses one file of the APK, naming it in any failure. */
export async function readPart<T>(
  archive: Archive,
  path: string,
  parse: (bytes: Buffer) => T,
  maxMegabytes = MAX_PART_MEGABYTES,
): Promise<T> {
  if ((archive.sizeOf(path) ?? 0) > maxMegabytes * 1024 ** 2) {
    throw new Refusal(`${path} in ${archive.name} expands past the limit of ${maxMegabytes} MB.`);
  }
  try {
    return parse(await archive.read(path));
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    throw new Refusal(`${path} in ${archive.name} is damaged: ${error.message}.`);
  }
}

function toText(name: string, value: Value, resources?: ResourceTable): string {
  if (typeof value === 'object') {
    const resolved = resources?.resolve(value.reference);
    return resolved === undefined
      ? `@0x${value.reference.toString(16).padStart(8, '0')}`
      : toText(name, resolved);
  }
  return (typeof value === 'number' && ENUMERATIONS[name]?.[value & 0xf]) || String(value);
}

function resolveElement(
  { name, attributes, children, text }: BinaryElement,
  resources?: ResourceTable,
): XmlElement {
  return {
    name,
    attributes: Object.fromEntries(
      Array.from(attributes, ([key, value]) => [key, toText(key, value, resources)]),
    ),
    children: children.map((child) => resolveElement(child, resources)),
    text,
  };
}

export function readBinaryXml(archive: Archive, path: string): Promise<BinaryElement> {
  return readPart(archive, path, parseBinaryXml, MAX_XML_MEGABYTES);
}

/** `path` is the resolved value of an attribute that names an XML resource. */
export async function readXmlResource(
  { archive, resources, resourceDamage }: Apk,
  path: string,
): Promise<XmlFile> {
  if (resourceDamage) throw new Refusal(resourceDamage);
  if (path.startsWith('@')) throw new Refusal(`The manifest names a resource, ${path}, that the APK lacks.`);
  return { path, root: resolveElement(await readBinaryXml(archive, path), resources) };
}

function whyNotAnApk({ name, entries }: Archive): string {
  const holds = (pattern: RegExp): boolean => entries.some(({ path }) => pattern.test(path));
  if (holds(/^Payload\/[^/]+\.app\//))
    return `${name} is an iOS app (IPA), not an APK. Scan it as an iOS app.`;
  if (holds(/^base\/manifest\/AndroidManifest\.xml$/)) {
    return `${name} is an Android App Bundle (AAB), not an APK. Scan the universal APK that bundletool builds from it.`;
  }
  if (holds(/\.apk$/i)) return `${name} is a set of split APKs, not one APK. Unzip it and scan the base APK.`;
  return `${name} is a zip archive but not an APK: it holds no ${MANIFEST_PATH}.`;
}

export async function openApk(archive: Archive): Promise<Apk> {
  if (!archive.has(MANIFEST_PATH)) throw new Refusal(whyNotAnApk(archive));
  if (archive.has('classes.jar') && !archive.has('classes.dex')) {
    throw new Refusal(`${archive.name} is an Android library (AAR), not an APK. Scan an app built with it.`);
  }
  const rawManifest = await readBinaryXml(archive, MANIFEST_PATH);
  const packageName = rawManifest.attributes.get('package');
  if (
    rawManifest.name !== 'manifest' ||
    typeof packageName !== 'string' ||
    !/^[\w.]{1,255}$/.test(packageName)
  ) {
    throw new Refusal(`${MANIFEST_PATH} in ${archive.name} is damaged: it names no valid package.`);
  }
  // A split has the app's package name and hardly any of its contents, so it would seem to fix everything.
  if (rawManifest.attributes.get('split')) {
    throw new Refusal(`${archive.name} is one split of an app, not the app itself. Scan the base APK.`);
  }
  const withResources = (resources?: ResourceTable): Apk => ({
    archive,
    rawManifest,
    resources,
    manifest: buildManifest(resolveElement(rawManifest, resources)),
  });
  if (!archive.has(RESOURCES_PATH)) return withResources();
  try {
    return await readPart(archive, RESOURCES_PATH, (bytes) => withResources(new ResourceTable(bytes)));
  } catch (error) {
    return { ...withResources(), resourceDamage: messageOf(error) };
  }
}
