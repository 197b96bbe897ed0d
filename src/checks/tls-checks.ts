import type { Check } from './check';
import { incompleteCertificateChain } from './network/incomplete-certificate-chain';
import { insecureTlsRenegotiation } from './network/insecure-tls-renegotiation';
import { longLivedCertificate } from './network/long-lived-certificate';
import { missingExtendedMasterSecret } from './network/missing-extended-master-secret';
import { noAuthenticatedEncryption } from './network/no-authenticated-encryption';
import { noForwardSecrecy } from './network/no-forward-secrecy';
import { noModernTlsProtocol } from './network/no-modern-tls-protocol';
import { nullOrAnonymousTlsCipher } from './network/null-or-anonymous-tls-cipher';
import { obsoleteTlsProtocol } from './network/obsolete-tls-protocol';
import { smallDhGroup } from './network/small-dh-group';
import { tlsCompression } from './network/tls-compression';
import { weakIntermediateCertificate } from './network/weak-intermediate-certificate';
import { weakTlsCipher } from './network/weak-tls-cipher';
import { expiredTlsCertificate } from './web/expired-tls-certificate';
import { expiringTlsCertificate } from './web/expiring-tls-certificate';
import { tlsNameMismatch } from './web/tls-name-mismatch';
import { untrustedTlsCertificate } from './web/untrusted-tls-certificate';
import { weakTlsCertificate } from './web/weak-tls-certificate';

const listingChecks = [
  obsoleteTlsProtocol,
  noModernTlsProtocol,
  weakTlsCipher,
  nullOrAnonymousTlsCipher,
  noForwardSecrecy,
  noAuthenticatedEncryption,
  smallDhGroup,
  tlsCompression,
  insecureTlsRenegotiation,
  missingExtendedMasterSecret,
];

/** Web scans run these too. */
const certificateChecks = [
  expiredTlsCertificate,
  expiringTlsCertificate,
  untrustedTlsCertificate,
  tlsNameMismatch,
  weakTlsCertificate,
];

export const tlsChecks: readonly Check[] = [
  ...certificateChecks,
  incompleteCertificateChain,
  longLivedCertificate,
  weakIntermediateCertificate,
  ...listingChecks,
];

/** The ids of those that need a listing of versions and suites, which only a Full Scan makes. */
export const tlsDetailChecks: readonly string[] = listingChecks.map(({ id }) => id);
