import { X509Certificate } from 'node:crypto';
import { createSecureContext, rootCertificates, type SecureContext } from 'node:tls';
import { Refusal } from '@/domain/errors';

/** A scan must be able to talk to the outdated servers that it is there to find. */
const OUTDATED_SERVERS = { minVersion: 'TLSv1', ciphers: 'DEFAULT:@SECLEVEL=0' } as const;

export interface Trust {
  context: SecureContext;
  isAuthority(certificate: X509Certificate): boolean;
}

function parseAuthorities(pem: string): string[] {
  const blocks = pem.match(/-----BEGIN CERTIFICATE-----[^-]*-----END CERTIFICATE-----/g) ?? [pem];
  try {
    return blocks.map((block) => new X509Certificate(block).toString());
  } catch {
    throw new Refusal(
      'The certificate authority is not PEM: it should hold -----BEGIN CERTIFICATE----- blocks.',
    );
  }
}

/** Node's own authorities, and those in `ca`. */
export function createTrust(ca: string | undefined, lenient: boolean): Trust {
  const authorities = [...rootCertificates, ...(ca ? parseAuthorities(ca) : [])];
  const compact = (pem: string): string => pem.replace(/\s/g, '');
  return {
    context: createSecureContext({ ...(ca && { ca: authorities }), ...(lenient && OUTDATED_SERVERS) }),
    isAuthority: (certificate) => authorities.map(compact).includes(compact(certificate.toString())),
  };
}
