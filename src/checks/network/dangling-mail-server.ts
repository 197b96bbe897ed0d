import { dnsMailServers } from '@/facts/dns';
import { defineCheck } from '../check';
import { danglingServers } from '../dns-hits';

export const danglingMailServer = defineCheck({
  id: 'dangling-mail-server',
  kind: 'network',
  title: 'Mail server that does not exist',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:L',
  cwe: [672],
  standards: ['A05:2021'],
  summary: 'An MX record names a server that has no address.',
  description: `Mail for it is delayed or lost. Whoever gets that name receives the domain's mail, password resets
included.`,
  recommendation: `Delete the record. A domain that takes no mail says so with a null MX:

\`\`\`text
example.com.  MX  0 .
\`\`\``,
  needs: { servers: dnsMailServers() },
  judge: ({ servers }) =>
    servers.targets.length > 0
      ? danglingServers(servers, 'MX')
      : { notApplicable: 'The name has no mail server.' },
});
