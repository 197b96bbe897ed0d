import { tlsListing } from '@/facts/tls';
import { defineCheck } from '../check';
import { inWords, onListing, suitesOf, withSuites } from '../tls-hits';

const LACKS = [
  ['_WITH_NULL_', 'no encryption'],
  ['_anon_', 'no authentication'],
] as const;

export const nullOrAnonymousTlsCipher = defineCheck({
  id: 'null-or-anonymous-tls-cipher',
  kind: 'network',
  title: 'TLS without encryption or authentication',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:H/A:N',
  cwe: [319, 306],
  standards: ['A02:2021'],
  summary: 'The server accepts a cipher suite that encrypts nothing, or one that needs no certificate.',
  description: `With a NULL suite, anyone on the path reads the traffic. With an anonymous suite, anyone on the path
can pose as the server. Either way the client believes that the connection is secure.`,
  recommendation: `Name the suites to accept, in place of a broad group such as \`ALL\`.

\`\`\`nginx
ssl_ciphers ECDHE+AESGCM:ECDHE+CHACHA20:!aNULL:!eNULL;
\`\`\``,
  needs: { listing: tlsListing() },
  judge: onListing((versions) => {
    const shown = withSuites(versions, ({ name }) => LACKS.some(([mark]) => name.includes(mark)));
    const suites = shown.flatMap(suitesOf);
    const lacks = LACKS.filter(([mark]) => suites.some((name) => name.includes(mark)));
    return { does: `accepts suites with ${inWords(lacks.map(([, lack]) => lack))}`, shown };
  }),
});
