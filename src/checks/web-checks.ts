import type { Check } from './check';
import { cleartextForm } from './web/cleartext-form';
import { cleartextHttp } from './web/cleartext-http';
import { cookieWithoutHttponly } from './web/cookie-without-httponly';
import { cookieWithoutSamesite } from './web/cookie-without-samesite';
import { cookieWithoutSecure } from './web/cookie-without-secure';
import { expiredTlsCertificate } from './web/expired-tls-certificate';
import { expiringTlsCertificate } from './web/expiring-tls-certificate';
import { frameablePage } from './web/frameable-page';
import { leakyReferrerPolicy } from './web/leaky-referrer-policy';
import { missingCsp } from './web/missing-csp';
import { missingHsts } from './web/missing-hsts';
import { missingNosniff } from './web/missing-nosniff';
import { missingScriptIntegrity } from './web/missing-script-integrity';
import { mixedContent } from './web/mixed-content';
import { passwordInUrl } from './web/password-in-url';
import { permissiveCors } from './web/permissive-cors';
import { secretInScript } from './web/secret-in-script';
import { thirdPartyHost } from './web/third-party-host';
import { tlsNameMismatch } from './web/tls-name-mismatch';
import { untrustedTlsCertificate } from './web/untrusted-tls-certificate';
import { versionDisclosure } from './web/version-disclosure';
import { weakCsp } from './web/weak-csp';
import { weakTlsCertificate } from './web/weak-tls-certificate';

export const webChecks: readonly Check[] = [
  cleartextHttp,
  missingHsts,
  missingCsp,
  weakCsp,
  frameablePage,
  missingNosniff,
  leakyReferrerPolicy,
  versionDisclosure,
  cookieWithoutSecure,
  cookieWithoutHttponly,
  cookieWithoutSamesite,
  permissiveCors,
  expiredTlsCertificate,
  expiringTlsCertificate,
  untrustedTlsCertificate,
  tlsNameMismatch,
  weakTlsCertificate,
  mixedContent,
  cleartextForm,
  passwordInUrl,
  missingScriptIntegrity,
  secretInScript,
  thirdPartyHost,
];
