import { tlsListing } from '@/facts/tls';
import { defineCheck } from '../check';
import { isModern, namesOf, onListing } from '../tls-hits';

export const obsoleteTlsProtocol = defineCheck({
  id: 'obsolete-tls-protocol',
  kind: 'network',
  title: 'Obsolete SSL or TLS version',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [327],
  standards: ['A02:2021'],
  summary: 'The server accepts SSL 3.0, TLS 1.0 or TLS 1.1.',
  description: `These versions rest on MD5 and SHA-1 and have no authenticated encryption. RFC 7568 and RFC 8996
forbid them. In SSL 3.0, someone on the path can recover cookies and passwords byte by byte (POODLE).`,
  recommendation: `Accept only TLS 1.2 and TLS 1.3.

\`\`\`nginx
ssl_protocols TLSv1.2 TLSv1.3;
\`\`\``,
  needs: { listing: tlsListing() },
  judge: onListing((versions) => {
    const shown = versions.filter((version) => !isModern(version));
    return { does: `accepts ${namesOf(shown)}`, shown };
  }),
});
