import 'reflect-metadata';
import { KeyObject, webcrypto } from 'node:crypto';
import { isIP } from 'node:net';
import * as x509 from '@peculiar/x509';
import { DAY_MS } from '@/domain/time-zone';

export interface PracticeCertificate {
  /** The private key and the certificate, as PEM. */
  key: string;
  cert: string;
  subject: string;
  keys: CryptoKeyPair;
}

export interface CertificateOptions {
  names?: string[];
  /** Without one, the certificate is self-signed. */
  issuer?: PracticeCertificate;
  authority?: boolean;
  /** From now, in days. */
  validity?: [from: number, to: number];
  rsaBits?: number;
  hash?: string;
  /** Where the issuer's certificate is said to be published. */
  issuerUrl?: string;
}

let made = 0;

export async function makeCertificate(options: CertificateOptions = {}): Promise<PracticeCertificate> {
  const {
    names = ['127.0.0.1'],
    issuer,
    authority = false,
    validity = [-60, 90],
    rsaBits,
    hash = 'SHA-256',
    issuerUrl,
  } = options;
  const algorithm = rsaBits
    ? { name: 'RSASSA-PKCS1-v1_5', modulusLength: rsaBits, publicExponent: new Uint8Array([1, 0, 1]), hash }
    : { name: 'ECDSA', namedCurve: 'P-256' };
  const keys = await webcrypto.subtle.generateKey(algorithm, true, ['sign', 'verify']);
  const subject = `CN=${authority ? `Practice authority ${++made}` : names[0]}`;
  const signingKey = (issuer?.keys ?? keys).privateKey;
  const certificate = await x509.X509CertificateGenerator.create({
    subject,
    issuer: issuer?.subject ?? subject,
    notBefore: new Date(Date.now() + validity[0] * DAY_MS),
    notAfter: new Date(Date.now() + validity[1] * DAY_MS),
    publicKey: keys.publicKey,
    signingKey,
    signingAlgorithm: { name: signingKey.algorithm.name, hash },
    extensions: [
      authority
        ? new x509.BasicConstraintsExtension(true, undefined, true)
        : new x509.SubjectAlternativeNameExtension(
            names.map((value) => ({ type: isIP(value) ? 'ip' : 'dns', value }) as const),
          ),
      ...(issuerUrl ? [new x509.AuthorityInfoAccessExtension({ caIssuers: [issuerUrl] })] : []),
    ],
  });
  const key = KeyObject.from(keys.privateKey).export({ type: 'pkcs8', format: 'pem' }).toString();
  return { key, cert: `${certificate.toString('pem')}\n`, subject, keys };
}
