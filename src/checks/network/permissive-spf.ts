import { dnsSpf } from '@/facts/dns';
import { followedDomain, parseSpf, type SpfTerm } from '@/facts/spf';
import { defineCheck } from '../check';
import { hitOn, NO_SPF } from '../dns-hits';

/** No sender has a range this large. */
const VAST_PREFIX = new Map([
  ['ip4', 7],
  ['ip6', 15],
]);

function isVast({ kind, value }: SpfTerm): boolean {
  return kind === 'all' || Number(value.split('/')[1]) <= (VAST_PREFIX.get(kind) ?? -1);
}

export const permissiveSpf = defineCheck({
  id: 'permissive-spf',
  kind: 'network',
  title: 'SPF record that lets anyone send',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:U/C:L/I:L/A:N',
  cwe: [290, 183],
  standards: ['A07:2021'],
  summary: 'The SPF record approves, or does not object to, senders across the internet.',
  description: `With \`+all\` or a vast range, forged mail passes SPF and so passes DMARC too. With \`?all\`, or no \`all\`,
receivers treat it as if there were no record. \`~all\` is not reported.`,
  recommendation: `List only your own senders, and end with \`-all\` or \`~all\`.

\`\`\`text
example.com.  TXT  "v=spf1 ip4:192.0.2.0/28 -all"
\`\`\``,
  needs: { spf: dnsSpf() },
  judge({ spf: { name, records } }) {
    const byDomain = new Map(records);
    const [own] = byDomain.get(name) ?? [];
    if (own === undefined) return NO_SPF;
    const termsOf = (domain: string): SpfTerm[] | undefined => {
      const [record, second] = byDomain.get(domain) ?? [];
      const policy = record === undefined || second !== undefined ? undefined : parseSpf(record);
      return policy?.fault === undefined ? policy?.terms : undefined;
    };
    if (!termsOf(name)) throw new Error('The SPF record is invalid, so it has no policy to judge.');
    const rowOf = (domain: string): [string, string, string] => [
      domain,
      'TXT',
      byDomain.get(domain)?.[0] ?? '',
    ];

    const approving = new Set([name]);
    for (const domain of approving) {
      for (const term of termsOf(domain)?.filter(({ qualifier }) => qualifier === '+') ?? []) {
        if (isVast(term)) {
          const through = domain === name ? '' : `, through ${domain}`;
          return [
            hitOn(
              name,
              `The SPF record of ${name} approves strangers with "${term.text}"${through}.`,
              [...new Set([name, domain])].map(rowOf),
            ),
          ];
        }
        approving.add(followedDomain(term) ?? domain);
      }
    }

    const deciding = new Set([name]);
    for (const domain of deciding) {
      const terms = termsOf(domain);
      const last = terms?.at(-1);
      if (last?.kind === 'redirect') deciding.add(followedDomain(last) ?? domain);
      else if (terms && (last?.kind !== 'all' || last.qualifier === '?')) {
        const why = last?.kind === 'all' ? 'it ends in "?all"' : 'it has no "all"';
        return [
          {
            ...hitOn(
              name,
              `The SPF record of ${name} is neutral on strangers: ${why}.`,
              [...deciding].map(rowOf),
            ),
            risk: 'LOW',
          },
        ];
      }
    }
    return [];
  },
});
