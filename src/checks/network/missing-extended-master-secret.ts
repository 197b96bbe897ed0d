import { tlsListing } from '@/facts/tls';
import { defineCheck } from '../check';
import { onListing } from '../tls-hits';

export const missingExtendedMasterSecret = defineCheck({
  id: 'missing-extended-master-secret',
  kind: 'network',
  title: 'TLS without the extended master secret',
  risk: 'HARDENING',
  cwe: [322],
  standards: ['A02:2021'],
  summary: 'The server does not bind the keys of a TLS 1.2 session to its handshake (RFC 7627).',
  description: `A hostile server can then give two sessions the same keys, and relay a client's certificate login to
this one (the triple handshake attack).`,
  recommendation: `Update the TLS library; OpenSSL has had the extension since 1.1.0. Then confirm it.

\`\`\`sh
openssl s_client -connect example.com:443 -tls1_2 </dev/null | grep 'Extended master secret'
\`\`\``,
  needs: { listing: tlsListing() },
  judge: onListing((versions) => ({
    does: 'does not use the extended master secret in TLS 1.2',
    shown: versions.filter(({ name, extendedMasterSecret }) => name === 'TLS 1.2' && !extendedMasterSecret),
  })),
});
