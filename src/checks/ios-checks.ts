import type { Check } from './check';
import { atsCleartextDomain } from './ios/ats-cleartext-domain';
import { atsContentExemption } from './ios/ats-content-exemption';
import { atsDisabled } from './ios/ats-disabled';
import { atsWeakTlsDomain } from './ios/ats-weak-tls-domain';
import { customUrlScheme } from './ios/custom-url-scheme';
import { dataProtectionDisabled } from './ios/data-protection-disabled';
import { debuggerEntitlement } from './ios/debugger-entitlement';
import { deprecatedUiwebview } from './ios/deprecated-uiwebview';
import { developmentProvisioning } from './ios/development-provisioning';
import { emptyUsageDescription } from './ios/empty-usage-description';
import { expiredProvisioning } from './ios/expired-provisioning';
import { iosResourceSecret } from './ios/ios-resource-secret';
import { machoDebugSymbols } from './ios/macho-debug-symbols';
import { machoSecret } from './ios/macho-secret';
import { machoUnboundedCopy } from './ios/macho-unbounded-copy';
import { machoWithoutArc } from './ios/macho-without-arc';
import { machoWithoutCanary } from './ios/macho-without-canary';
import { machoWithoutPie } from './ios/macho-without-pie';
import { sharedDocumentsFolder } from './ios/shared-documents-folder';
import { unsignedMacho } from './ios/unsigned-macho';

export const iosChecks: readonly Check[] = [
  atsCleartextDomain,
  atsContentExemption,
  atsDisabled,
  atsWeakTlsDomain,
  customUrlScheme,
  dataProtectionDisabled,
  debuggerEntitlement,
  deprecatedUiwebview,
  developmentProvisioning,
  emptyUsageDescription,
  expiredProvisioning,
  iosResourceSecret,
  machoDebugSymbols,
  machoSecret,
  machoUnboundedCopy,
  machoWithoutArc,
  machoWithoutCanary,
  machoWithoutPie,
  sharedDocumentsFolder,
  unsignedMacho,
];
