import { dnsNameServers } from '@/facts/dns';
import { defineCheck } from '../check';
import { danglingServers, NOT_A_ZONE } from '../dns-hits';

export const danglingNameServer = defineCheck({
  id: 'dangling-name-server',
  kind: 'network',
  title: 'Name server that does not exist',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:H/A:N',
  cwe: [672],
  standards: ['A05:2021'],
  summary: 'An NS record names a server that has no address.',
  description: `Resolvers waste time on it. Whoever gets that name becomes an authority for the whole zone, and can
redirect its sites and its mail.`,
  recommendation: `Remove the server from the zone and from the delegation at the registrar. In \`nsupdate\`:

\`\`\`text
update delete example.com. NS ns.old-provider.example.
\`\`\``,
  needs: { servers: dnsNameServers() },
  judge: ({ servers }) => (servers ? danglingServers(servers, 'NS') : NOT_A_ZONE),
});
