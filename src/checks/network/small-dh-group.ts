import { tlsListing } from '@/facts/tls';
import { defineCheck } from '../check';
import { onListing, withSuites } from '../tls-hits';

const MINIMUM_BITS = 2048;

export const smallDhGroup = defineCheck({
  id: 'small-dh-group',
  kind: 'network',
  title: 'Small Diffie-Hellman group',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [326],
  standards: ['A02:2021'],
  summary: 'The server agrees on keys in a group under 2048 bits, or on a curve under 224 bits.',
  description: `One large computation on a group breaks every connection that uses it (Logjam). That is cheap for 512
bits, and within reach of a state for 1024.`,
  recommendation: `Use a group of at least 2048 bits, or only the curves X25519, P-256 and P-384.

\`\`\`sh
openssl genpkey -genparam -algorithm DH -pkeyopt group:ffdhe2048 -out dhparam.pem
\`\`\``,
  needs: { listing: tlsListing() },
  judge: onListing((versions) => {
    const shown = withSuites(versions, ({ groupBits = MINIMUM_BITS }) => groupBits < MINIMUM_BITS);
    if (shown.length > 0) {
      const bits = Math.min(
        ...shown.flatMap(({ suites }) => suites.flatMap(({ groupBits }) => groupBits ?? [])),
      );
      return { does: `uses a ${bits}-bit Diffie-Hellman group`, shown, ...(bits < 1024 && { risk: 'HIGH' }) };
    }
    const onSmallCurves = versions.filter(({ smallCurveBits }) => smallCurveBits);
    return {
      does: `agrees on keys with a ${onSmallCurves[0]?.smallCurveBits}-bit curve`,
      shown: withSuites(onSmallCurves, ({ name }) => name.startsWith('TLS_ECDHE_')),
    };
  }),
});
