import type { Leak } from './capture-leaks';
import { defineFact } from './query';

/** A secret or private value in a file that the running app wrote. It holds no part of the value. */
export interface StoredLeak extends Pick<Leak, 'kind' | 'id' | 'label'> {
  path: string;
  /** False for a new file that another app may have written. */
  isTheApps: boolean;
}

export interface AppCrash {
  runtime: 'java' | 'native';
  /** The innermost exception's class, or the signal. */
  cause: string;
  /** Masked. */
  message: string;
  /** The class, or the library's file, of the first frame that is not Android's own. */
  owner: string;
  functionName?: string;
  /** Each as its function and its file. */
  frames: string[][];
  /** The last thing that the scan did before it. */
  after?: string;
}

/** An origin for which the app was shown a certificate that nothing vouches for. */
export interface CertificateTrial {
  origin: string;
  isAccepted: boolean;
}

export const privateStorageLeaks = defineFact<StoredLeak[]>('device.private-storage');
export const sharedStorageLeaks = defineFact<StoredLeak[]>('device.shared-storage');
export const appCrashes = defineFact<AppCrash[]>('device.crashes');
export const certificateTrials = defineFact<CertificateTrial[]>('device.certificate-trials');
