import { tlsListing } from '@/facts/tls';
import { defineCheck } from '../check';
import { isModern, namesOf, onListing } from '../tls-hits';

export const noModernTlsProtocol = defineCheck({
  id: 'no-modern-tls-protocol',
  kind: 'network',
  title: 'No current TLS version',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:L/A:N',
  cwe: [757],
  standards: ['A02:2021'],
  summary: 'The server accepts neither TLS 1.2 nor TLS 1.3.',
  description: `Current clients refuse to connect, and those that still do cannot be protected well. The TLS library
is probably too old to get security fixes.`,
  recommendation: `Update the server and its TLS library, then switch both versions on.

\`\`\`nginx
ssl_protocols TLSv1.2 TLSv1.3;
\`\`\``,
  needs: { listing: tlsListing() },
  judge: onListing((versions, partial) =>
    partial || versions.some(isModern)
      ? undefined
      : { does: `accepts only ${namesOf(versions)}`, shown: versions },
  ),
});
