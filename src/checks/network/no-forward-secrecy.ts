import { tlsListing } from '@/facts/tls';
import { defineCheck } from '../check';
import { onListing, suitesOf, withSuites } from '../tls-hits';

const STATIC_KEY = /^TLS_(RSA|(EC)?DH_(RSA|DSS|ECDSA))_/;

export const noForwardSecrecy = defineCheck({
  id: 'no-forward-secrecy',
  kind: 'network',
  title: 'TLS without forward secrecy',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N',
  cwe: [327],
  standards: ['A02:2021'],
  summary: "The server accepts a key exchange that depends only on its certificate's key.",
  description: `Whoever records such a connection can read it once they get the server's private key, even years
later. RSA key exchange has also had a long line of padding oracles.`,
  recommendation: `Accept only ephemeral key exchange (ECDHE or DHE). TLS 1.3 has no other kind.

\`\`\`nginx
ssl_ciphers ECDHE+AESGCM:ECDHE+CHACHA20;
\`\`\``,
  needs: { listing: tlsListing() },
  judge: onListing((versions, partial) => {
    const shown = withSuites(versions, ({ name }) => STATIC_KEY.test(name));
    const all = !partial && versions.flatMap(suitesOf).every((name) => STATIC_KEY.test(name));
    return all
      ? { does: 'has no suite with forward secrecy', shown }
      : { does: 'accepts suites without forward secrecy', shown, risk: 'HARDENING' };
  }),
});
