import { tlsListing } from '@/facts/tls';
import { defineCheck } from '../check';
import { inWords, onListing, suitesOf, withSuites } from '../tls-hits';

function familyOf(suite: string): string | undefined {
  return suite.includes('_EXPORT') ? 'export' : /_WITH_(RC4|3DES|DES|IDEA)_/.exec(suite)?.[1];
}

export const weakTlsCipher = defineCheck({
  id: 'weak-tls-cipher',
  kind: 'network',
  title: 'Weak TLS cipher',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [327, 326],
  standards: ['A02:2021'],
  summary: 'The server accepts RC4, an export cipher, or a cipher with 64-bit blocks such as 3DES.',
  description: `Export ciphers and single DES fall to brute force. RC4's output is biased, and 64-bit blocks collide in
a long session (Sweet32); both give away a secret that is sent many times, such as a cookie.`,
  recommendation: `Accept only AES-GCM and ChaCha20-Poly1305.

\`\`\`nginx
ssl_ciphers ECDHE+AESGCM:ECDHE+CHACHA20;
\`\`\``,
  needs: { listing: tlsListing() },
  judge: onListing((versions) => {
    const shown = withSuites(versions, ({ name }) => familyOf(name) !== undefined);
    const families = new Set(shown.flatMap(suitesOf).flatMap((suite) => familyOf(suite) ?? []));
    const breakable = families.has('export') || families.has('DES');
    return { does: `accepts ${inWords([...families])} ciphers`, shown, ...(breakable && { risk: 'HIGH' }) };
  }),
});
