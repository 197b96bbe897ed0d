import { apkResourceSecret } from './android/apk-resource-secret';
import { broadFileProvider } from './android/broad-file-provider';
import { cleartextDomain } from './android/cleartext-domain';
import { cleartextTraffic } from './android/cleartext-traffic';
import { dangerousPermissions } from './android/dangerous-permissions';
import { debugCertificate } from './android/debug-certificate';
import { debuggableApp } from './android/debuggable-app';
import { dexSecret } from './android/dex-secret';
import { expiredCertificatePins } from './android/expired-certificate-pins';
import { exportedActivity } from './android/exported-activity';
import { exportedProvider } from './android/exported-provider';
import { exportedReceiver } from './android/exported-receiver';
import { exportedService } from './android/exported-service';
import { oldMinimumSdk } from './android/old-minimum-sdk';
import { oldTargetSdk } from './android/old-target-sdk';
import { publicSigningKey } from './android/public-signing-key';
import { sharedUserId } from './android/shared-user-id';
import { taskHijacking } from './android/task-hijacking';
import { testOnlyApp } from './android/test-only-app';
import { unrestrictedBackup } from './android/unrestricted-backup';
import { unverifiedAppLink } from './android/unverified-app-link';
import { userCertificatesTrusted } from './android/user-certificates-trusted';
import { v1OnlySignature } from './android/v1-only-signature';
import { weakComponentPermission } from './android/weak-component-permission';
import { weakSigningKey } from './android/weak-signing-key';
import type { Check } from './check';

export const androidChecks: readonly Check[] = [
  debuggableApp,
  testOnlyApp,
  unrestrictedBackup,
  sharedUserId,
  oldMinimumSdk,
  oldTargetSdk,
  exportedActivity,
  exportedService,
  exportedReceiver,
  exportedProvider,
  weakComponentPermission,
  broadFileProvider,
  taskHijacking,
  unverifiedAppLink,
  cleartextTraffic,
  cleartextDomain,
  userCertificatesTrusted,
  expiredCertificatePins,
  debugCertificate,
  publicSigningKey,
  weakSigningKey,
  v1OnlySignature,
  dexSecret,
  apkResourceSecret,
  dangerousPermissions,
];
