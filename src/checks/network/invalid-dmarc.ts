import { parseDmarc } from '@/facts/dmarc';
import { dnsDmarc } from '@/facts/dns';
import { defineCheck } from '../check';
import { dmarcInForce, hitOnDmarc, NO_DMARC } from '../dns-hits';

export const invalidDmarc = defineCheck({
  id: 'invalid-dmarc',
  kind: 'network',
  title: 'DMARC record that receivers cannot use',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:U/C:N/I:L/A:N',
  cwe: [290],
  standards: ['A07:2021'],
  summary: 'The DMARC record has no valid policy, or there are several.',
  description: `Receivers then enforce nothing, while the domain's owner believes that it is protected from forged
mail.`,
  recommendation: `Keep one record, with a \`p\` of \`none\`, \`quarantine\` or \`reject\`, and semicolons between its tags.

\`\`\`text
_dmarc.example.com.  TXT  "v=DMARC1; p=reject; rua=mailto:dmarc@example.com"
\`\`\``,
  needs: { dmarc: dnsDmarc() },
  judge({ dmarc }) {
    if (!dmarcInForce(dmarc)) return NO_DMARC;
    const parsed = parseDmarc(dmarc.records);
    return typeof parsed === 'string' ? [hitOnDmarc(dmarc, `is invalid: ${parsed}`)] : [];
  },
});
