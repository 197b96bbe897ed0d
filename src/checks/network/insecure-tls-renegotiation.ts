import { tlsListing } from '@/facts/tls';
import { defineCheck } from '../check';
import { beforeTls13, namesOf, onListing } from '../tls-hits';

export const insecureTlsRenegotiation = defineCheck({
  id: 'insecure-tls-renegotiation',
  kind: 'network',
  title: 'No secure TLS renegotiation',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:L/A:N',
  cwe: [295],
  standards: ['A02:2021'],
  summary: 'The server does not signal secure renegotiation (RFC 5746).',
  description: `If it renegotiates, someone on the path can put their own request in front of a client's, under that
client's login (CVE-2009-3555). Clients cannot tell whether it does, so those built on OpenSSL 3 refuse it. The scan
reads the signal and does not renegotiate.`,
  recommendation: `Update the TLS library or the device, and confirm that it sends the signal.

\`\`\`sh
openssl s_client -connect example.com:443 -tls1_2 </dev/null | grep 'Secure Renegotiation'
\`\`\``,
  needs: { listing: tlsListing() },
  judge: onListing((versions) => {
    const shown = beforeTls13(versions).filter(({ secureRenegotiation }) => !secureRenegotiation);
    return { does: `does not signal secure renegotiation in ${namesOf(shown)}`, shown, confidence: 'firm' };
  }),
});
