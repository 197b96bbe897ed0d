import {
  makeCertificate,
  type CertificateOptions,
  type PracticeCertificate,
} from '@/demo/practice-certificates';

export { makeCertificate };
export type TestCertificate = PracticeCertificate;

/** Pass its `cert` as `ca` to trust what `trustedCertificate` makes. */
export const testAuthority = await makeCertificate({ authority: true });

export function trustedCertificate(options: CertificateOptions = {}): Promise<TestCertificate> {
  return makeCertificate({ issuer: testAuthority, ...options });
}
