import { dnsCaa } from '@/facts/dns';
import { defineCheck } from '../check';
import { hitOn, INTERNAL_NAME, NOT_A_ZONE } from '../dns-hits';

export const missingCaa = defineCheck({
  id: 'missing-caa',
  kind: 'network',
  title: 'No CAA record',
  risk: 'HARDENING',
  cwe: [295],
  standards: ['A05:2021'],
  summary: 'The zone does not limit which authorities may issue its certificates.',
  description: `Every public authority may then issue for it, so an attacker can pick the one whose validation is
easiest to fool. The record is inherited, so it is judged once for each zone.`,
  recommendation: `Name the authorities that you use.

\`\`\`text
example.com.  CAA  0 issue "letsencrypt.org"
\`\`\``,
  needs: { caa: dnsCaa() },
  judge({ caa: { name, owner, records, apex, internal } }) {
    if (internal) return INTERNAL_NAME;
    if (!apex) return NOT_A_ZONE;
    if (records.some(({ tag }) => tag === 'issue')) return [];
    if (records.length === 0) return [hitOn(name, `No CAA record covers ${name}.`, [[name, 'CAA', 'none']])];
    return [
      hitOn(
        name,
        `The CAA records of ${owner} have no "issue" tag, so any authority may issue.`,
        records.map(({ tag, value }) => [owner, 'CAA', `${tag} "${value}"`]),
      ),
    ];
  },
});
