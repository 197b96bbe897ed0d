import type { Check } from './check';
import { nativeCrash } from './device/native-crash';
import { privateDataInSharedFile } from './device/private-data-in-shared-file';
import { secretInAppFile } from './device/secret-in-app-file';
import { secretInSharedFile } from './device/secret-in-shared-file';
import { uncaughtException } from './device/uncaught-exception';
import { unknownCertificateAccepted } from './device/unknown-certificate-accepted';

export const deviceChecks: readonly Check[] = [
  secretInAppFile,
  secretInSharedFile,
  privateDataInSharedFile,
  uncaughtException,
  nativeCrash,
  unknownCertificateAccepted,
];
