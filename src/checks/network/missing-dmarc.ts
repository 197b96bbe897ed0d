import { dnsDmarc } from '@/facts/dns';
import { defineCheck } from '../check';
import { hitOn, needsNoMailPolicy } from '../dns-hits';

export const missingDmarc = defineCheck({
  id: 'missing-dmarc',
  kind: 'network',
  title: 'No DMARC record',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:U/C:N/I:L/A:N',
  cwe: [290],
  standards: ['A07:2021'],
  summary: 'Neither the name nor a domain above it has a DMARC policy.',
  description: `SPF and DKIM do not look at the From address that people see. Without DMARC, anyone can send mail that
shows this domain there.`,
  recommendation: `Publish a policy at the registered domain; its subdomains inherit it. If the domain sends mail, read the
reports under \`p=none\` first.

\`\`\`text
_dmarc.example.com.  TXT  "v=DMARC1; p=reject; rua=mailto:dmarc@example.com"
\`\`\``,
  needs: { dmarc: dnsDmarc() },
  judge({ dmarc }) {
    const { name, records } = dmarc;
    if (records.length > 0) return [];
    return (
      needsNoMailPolicy(dmarc) ?? [
        hitOn(name, `No DMARC policy covers ${name}.`, [
          [`_dmarc.${name}`, 'TXT', 'none that starts with v=DMARC1'],
        ]),
      ]
    );
  },
});
