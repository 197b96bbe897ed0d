import { tlsListing } from '@/facts/tls';
import { defineCheck } from '../check';
import { onListing, suitesOf } from '../tls-hits';

export const noAuthenticatedEncryption = defineCheck({
  id: 'no-authenticated-encryption',
  kind: 'network',
  title: 'TLS without authenticated encryption',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N',
  cwe: [327],
  standards: ['A02:2021'],
  summary: 'The server accepts TLS 1.2, but with no AES-GCM, AES-CCM or ChaCha20-Poly1305 suite.',
  description: `Every TLS 1.2 client is left with CBC, whose padding checks have leaked plain text again and again
(Lucky Thirteen). HTTP/2 forbids these suites.`,
  recommendation: `Switch on the AEAD suites, and prefer them.

\`\`\`nginx
ssl_ciphers ECDHE+AESGCM:ECDHE+CHACHA20;
\`\`\``,
  needs: { listing: tlsListing() },
  judge: onListing((versions, partial) => {
    const shown = versions.filter(({ name }) => name === 'TLS 1.2');
    if (partial || shown.flatMap(suitesOf).some((suite) => /_(GCM|CCM|POLY1305)/.test(suite)))
      return undefined;
    return { does: 'has no AEAD suite for TLS 1.2', shown };
  }),
});
