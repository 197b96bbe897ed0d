import type { Certificate } from '@/domain/evidence';
import { defineFact } from './query';
import type { ServedCertificate } from './web';

/** A certificate as either kind of scan saw it. On an HTTPS port both see the same, so they give one finding. */
export interface SeenCertificate extends ServedCertificate {
  /** Set where the port serves something other than HTTPS, and so has no origin to speak of. */
  port?: number;
  /** The scan was given an address, so it does not know the name that clients use. */
  nameless?: boolean;
}

export interface TlsEndpoint {
  address: string;
  port: number;
}

export interface TlsChain extends TlsEndpoint {
  own: Certificate;
  /** The way up from the server's own certificate, as far as it is known, less any self-signed root. */
  intermediates: { certificate: Certificate; sent: boolean }[];
  /** Where that way ends: at a public authority, one given to the scan, an unknown root, or an issuer not seen. */
  anchor: 'public' | 'given' | 'unknown' | 'missing';
  /** Where the server's own certificate says that its issuer's can be fetched. */
  issuerUrl?: string;
}

export type TlsVersionName = 'SSL 3.0' | 'TLS 1.0' | 'TLS 1.1' | 'TLS 1.2' | 'TLS 1.3';

export interface TlsVersion {
  name: TlsVersionName;
  /** By IANA's names. `groupBits` is the size of a finite-field Diffie-Hellman group. */
  suites: { name: string; groupBits?: number }[];
  /** The size of a curve under 224 bits that it agreed to. */
  smallCurveBits?: number;
  compression: boolean;
  secureRenegotiation: boolean;
  extendedMasterSecret: boolean;
}

export interface TlsListing extends TlsEndpoint {
  /** Those accepted, oldest first. */
  versions: TlsVersion[];
  /** The listing was cut short, so what it lacks may still be accepted. */
  partial?: boolean;
}

/** Null where no certificate is served. */
export const tlsChain = defineFact<TlsChain | null>('tls.chain');
/** Null where no TLS is served. */
export const tlsListing = defineFact<TlsListing | null>('tls.listing');
