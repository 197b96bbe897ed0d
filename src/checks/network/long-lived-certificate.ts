import { DAY_MS } from '@/domain/time-zone';
import { counted } from '@/domain/wording';
import { tlsChain } from '@/facts/tls';
import { defineCheck } from '../check';
import { onChain } from '../tls-hits';

const ANY_LIMIT = 825;
/** Days, by date of issue: CA/Browser Forum Baseline Requirements, 6.3.2. */
const PUBLIC_LIMITS = [
  ['2020-09-01', 398],
  ['2026-03-15', 200],
  ['2027-03-15', 100],
  ['2029-03-15', 47],
] as const;

export const longLivedCertificate = defineCheck({
  id: 'long-lived-certificate',
  kind: 'network',
  title: 'Certificate valid for too long',
  risk: 'HARDENING',
  cwe: [324],
  standards: ['A02:2021'],
  summary: "The server's certificate is valid for longer than clients accept.",
  description: `A stolen key is useful until its certificate expires, since revocation is rarely checked. Public
authorities may issue for 398 days, 200 from 15 March 2026, 100 a year later and 47 from 15 March 2029. Apple's systems
refuse over 825 days from any authority.`,
  recommendation: `Issue the certificate again for a shorter time, and automate renewal.

\`\`\`sh
openssl x509 -req -in site.csr -CA ca.crt -CAkey ca.key -days 90 -copy_extensions copy -out site.crt
\`\`\``,
  needs: { chain: tlsChain() },
  judge: onChain(({ own, anchor }) => {
    const days = Math.floor((Date.parse(own.validTo) - Date.parse(own.validFrom)) / DAY_MS);
    const publicLimit = PUBLIC_LIMITS.findLast(([since]) => own.validFrom >= since)?.[1];
    const limit = (anchor === 'public' && publicLimit) || ANY_LIMIT;
    if (days <= limit) return undefined;
    return {
      does: `has a certificate that is valid for ${counted(days, 'day')}; the limit is ${limit}`,
      shown: own,
    };
  }),
});
