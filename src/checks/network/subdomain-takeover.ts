import { serviceOf } from '@/facts/claimable-services';
import { dnsAliases, dnsUnclaimedPage } from '@/facts/dns';
import { defineCheck, type Hit } from '../check';
import { hitOnAlias, NOT_AN_ALIAS } from '../dns-hits';
import { exchange } from '../web-pages';

export const subdomainTakeover = defineCheck({
  id: 'subdomain-takeover',
  kind: 'network',
  title: 'Name open to takeover at a hosted service',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:H/A:N',
  cwe: [672, 284],
  standards: ['A05:2021'],
  summary: 'A name leads to a hosted service at which no one has claimed it.',
  description: `Any customer of the service can claim it and serve their own content under your name. That gives them
its certificates, the cookies of the parent domain, and the trust of every rule that allows your subdomains. The scan
does not try to claim it.`,
  recommendation: `Delete the record, or claim the name at the service again. When you retire a service, delete its record first.
In \`nsupdate\`:

\`\`\`text
update delete shop.example.com. CNAME
\`\`\``,
  needs: { aliases: dnsAliases(), page: dnsUnclaimedPage() },
  judge({ aliases, page }) {
    if (aliases.length === 0) return NOT_AN_ALIAS;
    return aliases.flatMap((alias): Hit[] => {
      const service = serviceOf(alias);
      const proof = service?.unclaimed && page && !alias.name.startsWith('*.') ? page : undefined;
      if (!service || (service.unclaimed && !proof)) return [];
      const sign = proof
        ? `whose page says "${service.unclaimed}"`
        : `where ${alias.end.host} does not exist`;
      const doubt = service.reservable ? ' It is safe only if the domain is reserved there.' : '';
      const hit = hitOnAlias(alias, `${alias.name} leads to ${service.name}, ${sign}.${doubt}`);
      const evidence = proof ? [...hit.evidence, exchange(proof)] : hit.evidence;
      return [{ ...hit, evidence, confidence: 'firm' }];
    });
  },
});
