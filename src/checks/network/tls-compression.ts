import { tlsListing } from '@/facts/tls';
import { defineCheck } from '../check';
import { namesOf, onListing } from '../tls-hits';

export const tlsCompression = defineCheck({
  id: 'tls-compression',
  kind: 'network',
  title: 'TLS compression',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N',
  cwe: [203],
  standards: ['A02:2021'],
  summary: 'The server agrees to compress data before it encrypts it.',
  description: `The length of a compressed record shows how much of it repeats. Someone who can add text to a client's
requests can guess a cookie one character at a time (CRIME).`,
  recommendation: `Switch compression off in the TLS layer. Current libraries do so by default.

\`\`\`apache
SSLCompression off
\`\`\``,
  needs: { listing: tlsListing() },
  judge: onListing((versions) => {
    const shown = versions.filter(({ compression }) => compression);
    return { does: `agrees to compression in ${namesOf(shown)}`, shown };
  }),
});
