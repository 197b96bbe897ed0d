import { dnsSpf } from '@/facts/dns';
import { followedDomain, MAX_SPF_LOOK_UPS, parseSpf } from '@/facts/spf';
import { defineCheck } from '../check';
import { hitOn, NO_SPF } from '../dns-hits';

const NEEDS_LOOK_UP = ['include', 'redirect', 'a', 'mx', 'ptr', 'exists'];

/** Walks the policy as a receiver does for a sender that matches nothing. The limit also ends a loop. */
function faultOf(
  domain: string,
  byDomain: Map<string, string[]>,
  spent: { lookUps: number },
): string | undefined {
  const records = byDomain.get(domain);
  if (!records) return undefined;
  const [record] = records;
  if (record === undefined) return `it refers to ${domain}, which has no SPF record`;
  if (records.length > 1) return `${domain} has ${records.length} SPF records`;
  const { terms, fault } = parseSpf(record);
  if (fault !== undefined) return `"${fault}" in the record of ${domain} cannot be read`;
  for (const term of terms.filter(({ kind }) => NEEDS_LOOK_UP.includes(kind))) {
    if (++spent.lookUps > MAX_SPF_LOOK_UPS) return `it needs over ${MAX_SPF_LOOK_UPS} DNS look-ups`;
    const next = followedDomain(term);
    const inner = next && faultOf(next, byDomain, spent);
    if (inner) return inner;
  }
  return undefined;
}

export const invalidSpf = defineCheck({
  id: 'invalid-spf',
  kind: 'network',
  title: 'SPF record that receivers cannot use',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:U/C:N/I:L/A:N',
  cwe: [290],
  standards: ['A07:2021'],
  summary: 'The SPF policy ends in a permanent error.',
  description: `Receivers give up on a policy that has a syntax error, several records, an include with no record, or
over 10 DNS look-ups (RFC 7208). Real mail then fails SPF, and forged mail is not refused by it.`,
  recommendation: `Keep one record. Remove senders that you no longer use, and give fixed ones as \`ip4\` or \`ip6\`, which cost no
look-up.

\`\`\`text
example.com.  TXT  "v=spf1 ip4:192.0.2.25 include:mail-provider.example -all"
\`\`\``,
  needs: { spf: dnsSpf() },
  judge({ spf: { name, records } }) {
    const byDomain = new Map(records);
    if (!byDomain.get(name)?.length) return NO_SPF;
    const fault = faultOf(name, byDomain, { lookUps: 0 });
    if (!fault) return [];
    const rows = records.flatMap(([domain, texts]) =>
      texts.map((text): [string, string, string] => [domain, 'TXT', text]),
    );
    return [hitOn(name, `The SPF policy of ${name} is invalid: ${fault}.`, rows)];
  },
});
