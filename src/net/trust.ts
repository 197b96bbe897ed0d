import { X509Certificate } from 'node:crypto';
import { createSecureContext, rootCertificates, type SecureContext } from 'node:tls';
import { Refusal } from '@/domain/errors';

export type { SecureContext };

/** A scan must be able to talk to the outdated servers that it is there to find. */
const OUTDATED_SERVERS = { minVersion: 'TLSv1', ciphers: 'DEFAULT:@SECLEVEL=0' } as const;

export interface Trust {
  context: SecureContext;
  isAuthority(certificate: X509Certificate): boolean;
  /** The trusted authority that signed a certificate, and whether it is one of Node's own. */
  issuerOf(certificate: X509Certificate): { authority: X509Certificate; isPublic: boolean } | undefined;
}

export function hasIssued(issuer: X509Certificate, certificate: X509Certificate): boolean {
  return certificate.checkIssued(issuer) && certificate.verify(issuer.publicKey);
}

function parseAuthorities(pem: string): X509Certificate[] {
  const blocks = pem.match(/-----BEGIN CERTIFICATE-----[^-]*-----END CERTIFICATE-----/g) ?? [pem];
  try {
    return blocks.map((block) => new X509Certificate(block));
  } catch {
    throw new Refusal(
      'The certificate authority is not PEM: it should hold -----BEGIN CERTIFICATE----- blocks.',
    );
  }
}

let publicAuthorities: X509Certificate[] | undefined;

/** Node's own authorities, and those in `ca`. */
export function createTrust(ca: string | undefined, lenient: boolean): Trust {
  const own = ca ? parseAuthorities(ca) : [];
  const authorities = [...rootCertificates, ...own.map(String)];
  const compact = (pem: string): string => pem.replace(/\s/g, '');
  return {
    context: createSecureContext({ ...(ca && { ca: authorities }), ...(lenient && OUTDATED_SERVERS) }),
    isAuthority: (certificate) => authorities.map(compact).includes(compact(certificate.toString())),
    issuerOf(certificate) {
      const given = own.find((one) => hasIssued(one, certificate));
      if (given) return { authority: given, isPublic: false };
      publicAuthorities ??= rootCertificates.map((pem) => new X509Certificate(pem));
      const authority = publicAuthorities.find((one) => hasIssued(one, certificate));
      return authority && { authority, isPublic: true };
    },
  };
}

/** For a scan that logs in with a certificate. Throws unless the key is the certificate's own. */
export function clientIdentity(cert: string, key: string): SecureContext {
  return createSecureContext({ cert, key, ...OUTDATED_SERVERS });
}
