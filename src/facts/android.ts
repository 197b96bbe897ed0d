import type { Certificate, Evidence } from '@/domain/evidence';
import type { AndroidManifest } from './android-manifest';
import type { XmlFile } from './android-xml';
import { defineFact } from './query';
import type { Secret } from './secrets';

export interface AndroidSigning {
  schemes: string[];
  /** A bundle has only a JAR signature, which no device sees. */
  isBundle?: boolean;
  /** Each signer once, with the schemes under which it signed. */
  signers: { certificate: Certificate; schemes: string[] }[];
}

export type SecretSource = 'code' | 'resources';

export interface ApkSecret extends Omit<Secret, 'index'> {
  /** The file in the APK that holds it. */
  path: string;
  /** Such as `string/api_key`. */
  resourceName?: string;
}

export function secretTable({ path, label, masked }: ApkSecret): Evidence {
  return { kind: 'table', caption: path, columns: ['Kind', 'Value'], rows: [[label, masked]] };
}

export const androidManifest = defineFact<AndroidManifest>('android.manifest');

/** The config that the manifest names, if it names one. */
export const networkSecurityConfig = defineFact<XmlFile | undefined>('android.network-security-config');

/** What each FileProvider shares. */
export const fileProviderPaths = defineFact<{ provider: string; paths: XmlFile }[]>(
  'android.file-provider-paths',
);

export const androidSigning = defineFact<AndroidSigning>('android.signing');

/** Credentials in DEX strings, or in the manifest, string resources, assets and raw files. */
export const androidSecrets = defineFact<ApkSecret[], [SecretSource]>('android.secrets');

/** The day of the scan, as `YYYY-MM-DD`. */
export const androidScanDate = defineFact<string>('android.scan-date');
