import { dnsSpf } from '@/facts/dns';
import { defineCheck } from '../check';
import { hitOn, needsNoMailPolicy } from '../dns-hits';

export const missingSpf = defineCheck({
  id: 'missing-spf',
  kind: 'network',
  title: 'No SPF record',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:U/C:N/I:L/A:N',
  cwe: [290],
  standards: ['A07:2021'],
  summary: 'The domain does not say which servers may send its mail.',
  description: `Receivers cannot tell its mail from a forgery. SPF is not inherited, so each name with a mail server
needs its own record, and a domain that sends nothing should say so.`,
  recommendation: `List the senders and refuse the rest. For a domain that sends no mail, publish \`v=spf1 -all\`.

\`\`\`text
example.com.  TXT  "v=spf1 mx include:mail-provider.example -all"
\`\`\``,
  needs: { spf: dnsSpf() },
  judge({ spf }) {
    const { name, records } = spf;
    if (new Map(records).get(name)?.length) return [];
    return (
      needsNoMailPolicy(spf) ?? [
        hitOn(name, `${name} has no SPF record.`, [[name, 'TXT', 'none that starts with v=spf1']]),
      ]
    );
  },
});
