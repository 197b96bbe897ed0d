import { parseDmarc } from '@/facts/dmarc';
import { dnsDmarc } from '@/facts/dns';
import { defineCheck } from '../check';
import { dmarcInForce, hitOnDmarc, NO_DMARC } from '../dns-hits';

export const unenforcedDmarc = defineCheck({
  id: 'unenforced-dmarc',
  kind: 'network',
  title: 'DMARC policy that stops nothing',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:U/C:N/I:L/A:N',
  cwe: [290],
  standards: ['A07:2021'],
  summary: 'The DMARC policy lets forged mail through, in whole or in part.',
  description: `\`p=none\` only asks for reports. \`sp=none\` leaves every subdomain open to forgery, and a \`pct\` under 100
exempts a share of forged mail.`,
  recommendation: `Once the reports show that your own mail passes, quarantine or reject the rest, for subdomains too.

\`\`\`text
_dmarc.example.com.  TXT  "v=DMARC1; p=reject; rua=mailto:dmarc@example.com"
\`\`\``,
  needs: { dmarc: dnsDmarc() },
  judge({ dmarc }) {
    if (!dmarcInForce(dmarc)) return NO_DMARC;
    const parsed = parseDmarc(dmarc.records);
    if (typeof parsed === 'string')
      throw new Error('The DMARC record is invalid, so it has no policy to judge.');
    const { policy, subdomainPolicy, percent } = parsed;
    const applied = dmarc.owner === dmarc.name ? policy : subdomainPolicy;
    if (applied === 'none') return [hitOnDmarc(dmarc, 'is "none"')];
    if (subdomainPolicy === 'none') return [hitOnDmarc(dmarc, 'is "none" for its subdomains')];
    // What "reject" exempts is still quarantined (RFC 7489, section 6.6.4).
    const exempts = percent < 100 && (applied === 'quarantine' || subdomainPolicy === 'quarantine');
    return exempts ? [hitOnDmarc(dmarc, `applies to ${percent}% of forged mail`)] : [];
  },
});
