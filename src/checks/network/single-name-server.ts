import { dnsNameServers } from '@/facts/dns';
import { defineCheck } from '../check';
import { hitOn, NOT_A_ZONE } from '../dns-hits';

export const singleNameServer = defineCheck({
  id: 'single-name-server',
  kind: 'network',
  title: 'Zone with one name server',
  risk: 'HARDENING',
  cwe: [654],
  standards: ['A05:2021'],
  summary: 'The zone lists only one name server.',
  description: `When that server is down or flooded, every site and mailbox in the zone is unreachable. RFC 1034 asks
for at least two.`,
  recommendation: `Add a second server on another network, in the zone and at the registrar.

\`\`\`text
example.com.  NS  ns1.example.com.
example.com.  NS  ns.second-provider.example.
\`\`\``,
  needs: { servers: dnsNameServers() },
  judge({ servers }) {
    if (!servers) return NOT_A_ZONE;
    const {
      name,
      targets: [only, second],
    } = servers;
    if (!only || second) return [];
    return [hitOn(name, `${only.host} is the only name server of ${name}.`, [[name, 'NS', only.host]])];
  },
});
