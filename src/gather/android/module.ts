import { Refusal } from '@/domain/errors';
import { MANIFEST_PATH } from '@/facts/android-manifest';
import { parseBinaryXml, type BinaryElement } from '@/formats/android/binary-xml';
import { ResourceTable } from '@/formats/android/resource-table';
import type { Resources } from '@/formats/android/resources';
import type { Archive } from '../archive';
import { readPart, type Files } from '../files';

export const RESOURCES_PATH = 'resources.arsc';

const MAX_XML_MEGABYTES = 16;

/** How XML and resources are stored: one way in an APK, another in a bundle. */
export interface Encoding {
  parseXml(bytes: Uint8Array, isForPeople?: boolean): BinaryElement;
  tablePath: string;
  maxTableMegabytes: number;
  parseTable(bytes: Uint8Array): Resources;
}

export const APK_ENCODING: Encoding = {
  parseXml: parseBinaryXml,
  tablePath: RESOURCES_PATH,
  maxTableMegabytes: 256,
  parseTable: (bytes) => new ResourceTable(bytes),
};

/** One APK, or one module of a bundle with its files where an APK has them. */
export interface Module {
  /** Empty for the base. */
  split: string;
  packageName: string;
  files: Files;
  manifest: BinaryElement;
}

/** An app in the form in which it was handed over. */
export interface Packaging {
  base: Module;
  splits: Module[];
  encoding: Encoding;
  /** The archive that bears the signature. */
  signed: Archive;
  /** What a device installs, the base first. A bundle has none. */
  apks?: Archive[];
  isBundle: boolean;
}

export function readXml(files: Files, { parseXml }: Encoding, path: string): Promise<BinaryElement> {
  return readPart(files, path, parseXml, MAX_XML_MEGABYTES);
}

export async function openModule(files: Files, encoding: Encoding): Promise<Module> {
  const manifest = await readXml(files, encoding, MANIFEST_PATH);
  const packageName = manifest.attributes.get('package');
  if (manifest.name !== 'manifest' || typeof packageName !== 'string' || !/^[\w.]{1,255}$/.test(packageName))
    throw new Refusal(`${MANIFEST_PATH} in ${files.name} is damaged: it names no valid package.`);
  return { split: String(manifest.attributes.get('split') ?? ''), packageName, files, manifest };
}
