// A certificate authority for one scan. Its key never leaves memory.
import { createHash, KeyObject, randomBytes, webcrypto } from 'node:crypto';
import { isIP } from 'node:net';
import { createSecureContext, type SecureContext } from 'node:tls';
import { DAY_MS } from '@/domain/time-zone';

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
/** Either way, since a device's clock may be off. */
const VALID_MS = 7 * DAY_MS;

export interface Authority {
  pem: string;
  /** What Android calls its file: OpenSSL's old hash of the subject. */
  fileName: string;
  contextFor(host: string): Promise<SecureContext>;
}

export async function createAuthority(): Promise<Authority> {
  await import('reflect-metadata');
  const x509 = await import('@peculiar/x509');
  const newKeys = (): Promise<webcrypto.CryptoKeyPair> =>
    webcrypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
  const [keys, leafKeys] = await Promise.all([newKeys(), newKeys()]);
  const common = {
    signingAlgorithm: ALGORITHM,
    notBefore: new Date(Date.now() - VALID_MS),
    notAfter: new Date(Date.now() + VALID_MS),
  };
  const root = await x509.X509CertificateGenerator.createSelfSigned({
    ...common,
    name: `CN=Glacis scan ${randomBytes(6).toString('hex')}`,
    keys,
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
    ],
  });
  const key = KeyObject.from(leafKeys.privateKey).export({ type: 'pkcs8', format: 'pem' });

  async function issue(host: string): Promise<SecureContext> {
    const leaf = await x509.X509CertificateGenerator.create({
      ...common,
      subject: 'CN=Glacis',
      issuer: root.subjectName,
      publicKey: leafKeys.publicKey,
      signingKey: keys.privateKey,
      extensions: [
        new x509.SubjectAlternativeNameExtension([{ type: isIP(host) ? 'ip' : 'dns', value: host }]),
        new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
      ],
    });
    return createSecureContext({ key, cert: leaf.toString('pem') });
  }

  const issued = new Map<string, Promise<SecureContext>>();
  const hash = createHash('md5').update(Buffer.from(root.subjectName.toArrayBuffer())).digest();
  return {
    pem: root.toString('pem'),
    fileName: `${hash.readUInt32LE().toString(16).padStart(8, '0')}.0`,
    contextFor(host) {
      const context = issued.get(host) ?? issue(host);
      issued.set(host, context);
      return context;
    },
  };
}
